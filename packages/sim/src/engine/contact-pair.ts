// One of planck's contacts, for the length of one solve.

import type { Surface } from '../level/surfaces.ts';
import type { Box } from '../maths/box.ts';
import { dot, sub, type Vec } from '../maths/vec.ts';
import { sweepOf } from './internals.ts';
import { type Contact, type Fixture, type ManifoldPoint, SKIN } from './planck.ts';
import type { Piece } from './solver-body.ts';
import type { Encounter, Force, Touch } from './solver-input.ts';

/**
 * m/s. A contact that would change the heaviest piece's speed by more than this in one step starts cold. No pile is that heavy, but
 * the forces in a rough wedge feed on themselves, and would treble every tick until the solver overflowed.
 */
const MAX_WARM_START = 300;

/** Metres that a piece may close on a wall that it already touches without being swept. The solver eases out this much. */
const UNSWEPT = SKIN;

/** A piece, and the planck fixture that plays it. */
export interface Actor<P extends Piece> {
  readonly piece: P;
  readonly fixture: Fixture;
  readonly start: Vec;
  /** Where walls have been looked for. */
  searched: Box | null;
}

export interface Meeting<P extends Piece> extends Encounter<P> {
  readonly actor: Actor<P>;
  readonly contact: Contact;
  readonly surface: Surface;
  /** planck's normal points at the piece, unless it has swapped the two to put a circle second. */
  readonly way: 1 | -1;
  warmed: boolean;
  normal: Vec | null;
}

export const reachOf = ({ radius, outline }: Piece): number => radius * outline.reach + SKIN;

/** Sweeping costs as much as solving, and has nothing to find where a piece only rests or slides. */
export function needsSweep({ piece, against, actor, normal }: Meeting<Piece>): boolean {
  if ('outline' in against) return false;
  if (normal === null) return true;
  const { c0, c, a0, a } = sweepOf(actor.fixture.getBody());
  return Math.abs(a - a0) * reachOf(piece) - dot(sub(c, c0), normal) > UNSWEPT;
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

/** The meetings that the solver pushed on, with their forces. */
export function touchesOf<P extends Piece>(meetings: readonly Meeting<P>[], seconds: number): Touch<P>[] {
  const touches: Touch<P>[] = [];
  for (const { contact, piece, against, normal, surface } of meetings) {
    if (normal === null) continue;
    const { points, pointCount } = contact.getManifold();
    const forces: Force[] = [];
    for (let index = 0; index < pointCount; index++) {
      const { id, normalImpulse, tangentImpulse } = points[index] as ManifoldPoint;
      forces.push({ feature: id.key, normal: normalImpulse / seconds, tangent: tangentImpulse / seconds });
    }
    touches.push({ piece, against, normal, surface, forces });
  }
  return touches;
}
