// An iterative solver can't pass a heavy body's weight through a far lighter one: at 300 to 1 the light one is crushed
// out. So a piece is solved as heavier than it is, but only while it is trapped. Everything else keeps its true mass.

import { dot, type Vec } from '../maths/vec.ts';
import type { Piece, Tie } from './solver-body.ts';

/** The widest ratio of masses that the solver sees between a trapped piece and what bears on it. */
export const MAX_MASS_RATIO = 25;

/** The cosine of the angle between two pushes past which they work against each other. */
const OPPOSED = -0.3;

/** The share by which a factor must grow to count. Rounding would otherwise keep two neighbours raising each other. */
const WORTH_A_ROUND = 1e-6;

/** Something that bears on a piece. */
export interface Bearing<P extends Piece> {
  readonly piece: P;
  /** Null for the level. */
  readonly by: P | null;
  /** The way that it pushes, or null for a rod or hinge, which can work against anything. */
  readonly normal: Vec | null;
}

/** For each piece that is trapped, how many times heavier to solve it as. */
export function weighUp<P extends Piece>(bearings: readonly Bearing<P>[], ties: readonly Tie<P>[]): Map<P, number> {
  // A body and its clones are one thing, and what bears on one of them has to pass to the others.
  const originalOf = (piece: P): P => ties.find(({ clone }) => clone === piece)?.original ?? piece;
  const opposes = (a: Bearing<P>, b: Bearing<P>): boolean =>
    a !== b && (a.piece !== b.piece || a.normal === null || b.normal === null || dot(a.normal, b.normal) < OPPOSED);
  const byBody = new Map<P, Bearing<P>[]>();
  for (const bearing of bearings)
    byBody.set(originalOf(bearing.piece), [...(byBody.get(originalOf(bearing.piece)) ?? []), bearing]);
  const traps = [...byBody.values()].flatMap((all) =>
    all.filter((bearing) => all.some((other) => opposes(bearing, other))),
  );

  const factors = new Map<P, number>();
  // Each round carries a weight one body further down a pile.
  for (let round = 0, isSettled = false; round < byBody.size && !isSettled; round++) {
    isSettled = true;
    for (const { piece, by } of traps) {
      if (by === null || originalOf(by) === originalOf(piece)) continue;
      const passedOn = factors.get(originalOf(by));
      const factor = (by.mass * (passedOn ?? 1 / MAX_MASS_RATIO)) / piece.mass;
      if (factor <= (factors.get(originalOf(piece)) ?? 1) * (1 + WORTH_A_ROUND)) continue;
      factors.set(originalOf(piece), factor);
      isSettled = false;
    }
  }
  for (const { original, clone } of ties)
    if (factors.has(original)) factors.set(clone, factors.get(original) as number);
  return factors;
}
