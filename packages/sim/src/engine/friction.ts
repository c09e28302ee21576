// Friction that depends on direction. planck has one coefficient for a contact, so it is chosen before each solve.

import type { Surface } from '../level/surfaces.ts';
import { cross, sub, type Vec } from '../maths/vec.ts';
import type { Contact, Fixture, WorldManifold } from './planck.ts';
import type { SolverBody } from './solver-body.ts';

/** m/s under which a contact counts as stuck. */
const STUCK = 1e-3;

/** `other` is null for a wall. `slip` is called only if the friction of either depends on direction. */
export function frictionBetween(
  solverBody: SolverBody,
  other: SolverBody | null,
  { grip }: Surface,
  slip: () => number,
): number {
  const isDirectional =
    solverBody.friction !== solverBody.backFriction || other?.friction !== other?.backFriction || grip[0] !== grip[1];
  // Each of the two slides the same way round the other, as two gears do.
  const way = isDirectional && slip() < 0 ? 'backFriction' : 'friction';
  return other ? Math.sqrt(solverBody[way] * other[way]) : solverBody[way] * grip[way === 'friction' ? 0 : 1];
}

/** Positive if the contact slides as a body does to the right on a floor or, while it is stuck, is being pushed that way. */
export function slipAt(contact: Contact, scratch: WorldManifold, lastTangentForce: number): number {
  const { normal, points } = contact.getWorldManifold(scratch) as WorldManifold;
  const velocityOf = (fixture: Fixture): Vec => fixture.getBody().getLinearVelocityFromWorldPoint(points[0] as Vec);
  const slip = cross(sub(velocityOf(contact.getFixtureB()), velocityOf(contact.getFixtureA())), normal);
  return Math.abs(slip) > STUCK ? slip : -lastTangentForce;
}
