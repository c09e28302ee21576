// What we keep about each of planck's contacts during one solve.

import type { Surface } from '../level/surfaces.ts';
import type { Box } from '../maths/box.ts';
import { dot, sub, type Vec } from '../maths/vec.ts';
import { sweepOf } from './internals.ts';
import { type Contact, type Fixture, type ManifoldPoint, SKIN } from './planck.ts';
import type { SolverBody } from './solver-body.ts';
import type { CandidatePair, Force, SolvedContact } from './solver-input.ts';

/**
 * m/s. A contact is not warm-started if its impulse would change the heaviest body's speed by more than this in one
 * step. No pile is that heavy, but the forces in a rough wedge would treble every tick until the solver overflowed.
 */
const MAX_WARM_START = 300;

/** Metres that a body may close on a wall that it already touches without being swept. The solver eases out this much. */
const UNSWEPT = SKIN;

/** A solver body, and the planck fixture that represents it in this solve. */
export interface Binding<P extends SolverBody> {
  readonly solverBody: P;
  readonly fixture: Fixture;
  readonly start: Vec;
  /** Metres from its centre within which it may touch something. */
  readonly reach: number;
  /** Where walls have been looked for. */
  searched: Box | null;
}

export interface ContactPair<P extends SolverBody> extends CandidatePair<P> {
  readonly binding: Binding<P>;
  readonly contact: Contact;
  readonly surface: Surface;
  /** planck's normal points at the body, unless it has swapped the two to put a circle second. */
  readonly way: 1 | -1;
  warmed: boolean;
  normal: Vec | null;
}

export const reachOf = ({ radius, outline }: SolverBody): number => radius * outline.reach + SKIN;

/** Sweeping costs as much as solving, and has nothing to find where a body only rests or slides. */
export function needsSweep({ against, binding, normal }: ContactPair<SolverBody>, seconds: number): boolean {
  if ('outline' in against) return false;
  if (normal === null) return true;
  const { c0, c, a0, a } = sweepOf(binding.fixture.getBody());
  const approach = against.velocity ? dot(against.velocity, normal) * seconds : 0;
  return Math.abs(a - a0) * binding.reach - dot(sub(c, c0), normal) + approach > UNSWEPT;
}

/** Starts a contact from the forces that it had last time. `heaviest` is the largest mass in the solve. */
export function warmStart(contact: Contact, forces: readonly Force[], seconds: number, heaviest: number): void {
  const { points, pointCount } = contact.getManifold();
  for (let index = 0; index < pointCount; index++) {
    const point = points[index] as ManifoldPoint;
    const force = forces.find(({ feature }) => feature === point.id.key);
    const isWarm = force !== undefined && force.normal * seconds < MAX_WARM_START * heaviest;
    point.normalImpulse = isWarm ? force.normal * seconds : 0;
    point.tangentImpulse = isWarm ? force.tangent * seconds : 0;
  }
}

/** The contact pairs that the solver pushed on, with their forces. */
export function solvedContactsOf<P extends SolverBody>(
  pairs: readonly ContactPair<P>[],
  seconds: number,
): SolvedContact<P>[] {
  const touches: SolvedContact<P>[] = [];
  for (const { contact, solverBody, against, normal, surface } of pairs) {
    if (normal === null) continue;
    const { points, pointCount } = contact.getManifold();
    const forces: Force[] = [];
    for (let index = 0; index < pointCount; index++) {
      const { id, normalImpulse, tangentImpulse } = points[index] as ManifoldPoint;
      forces.push({ feature: id.key, normal: normalImpulse / seconds, tangent: tangentImpulse / seconds });
    }
    touches.push({ solverBody, against, normal, surface, forces });
  }
  return touches;
}
