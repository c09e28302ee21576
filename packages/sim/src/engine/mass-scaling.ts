// An iterative solver can't pass a heavy body's weight through a far lighter one: at 300 to 1 the light one is crushed
// out. So a body is solved as heavier than it is, but only while it is trapped. Everything else keeps its true mass.

import { dot, type Vec } from '../maths/vec.ts';
import { spend } from '../work.ts';
import type { CloneConstraint, SolverBody } from './solver-body.ts';

/** The widest ratio of masses that the solver sees between a trapped body and what bears on it. */
export const MAX_MASS_RATIO = 25;

/** The cosine of the angle between two pushes past which they work against each other. */
const OPPOSED = -0.3;

/** The share by which a factor must grow to count. Rounding would otherwise keep two neighbours raising each other's. */
const WORTH_A_ROUND = 1e-6;

/** A contact or joint that presses on a body. */
export interface Pressure<P extends SolverBody> {
  readonly solverBody: P;
  /** Null for the level. */
  readonly by: P | null;
  /** The way that it pushes, or null for a rod or hinge, which can work against anything. */
  readonly normal: Vec | null;
}

/** For each body that is trapped, how many times heavier to solve it as. */
export function massFactorsOf<P extends SolverBody>(
  pressures: readonly Pressure<P>[],
  cloneConstraints: readonly CloneConstraint<P>[],
): Map<P, number> {
  // A body and its clones are one thing, and what bears on one of them has to pass to the others.
  const originals = new Map(cloneConstraints.map(({ clone, original }) => [clone, original]));
  const originalOf = (solverBody: P): P => originals.get(solverBody) ?? solverBody;
  const opposes = (a: Pressure<P>, b: Pressure<P>): boolean =>
    a !== b &&
    (a.solverBody !== b.solverBody || a.normal === null || b.normal === null || dot(a.normal, b.normal) < OPPOSED);
  const byBody = new Map<P, Pressure<P>[]>();
  for (const pressure of pressures)
    byBody.set(originalOf(pressure.solverBody), [...(byBody.get(originalOf(pressure.solverBody)) ?? []), pressure]);
  for (const all of byBody.values()) spend(all.length * all.length);
  const traps = [...byBody.values()].flatMap((all) =>
    all.filter((pressure) => all.some((other) => opposes(pressure, other))),
  );

  const factors = new Map<P, number>();
  // Each round carries a weight one body further down a pile.
  for (let round = 0, isSettled = false; round < byBody.size && !isSettled; round++) {
    isSettled = true;
    spend(4 * traps.length);
    for (const { solverBody, by } of traps) {
      if (by === null || originalOf(by) === originalOf(solverBody)) continue;
      const passedOn = factors.get(originalOf(by));
      const factor = (by.mass * (passedOn ?? 1 / MAX_MASS_RATIO)) / solverBody.mass;
      if (factor <= (factors.get(originalOf(solverBody)) ?? 1) * (1 + WORTH_A_ROUND)) continue;
      factors.set(originalOf(solverBody), factor);
      isSettled = false;
    }
  }
  for (const { original, clone } of cloneConstraints)
    if (factors.has(original)) factors.set(clone, factors.get(original) as number);
  return factors;
}
