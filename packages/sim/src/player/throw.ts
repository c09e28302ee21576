import { add, addTimes, limitLength, sub, times, type Vec } from '../maths/vec.ts';
import { type Body, inertialMassOf, massOf } from '../model/body.ts';
import type { Hold, Robot } from '../model/robot.ts';
import { bodyOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import type { Link } from '../portals/portal.ts';
import { isBraced, routeOf, unobstructed } from './grip.ts';
import { aimDirection } from './input.ts';
import { applyImpulse, massThrough, paceBetween, reducedMass, toFarSide, velocitySeen } from './reaction.ts';

/** m/s at scale 1 and pace 1. At 45 degrees it carries a cube 7 m, and straight up it rises 3.6 m. */
const THROW_SPEED = 12;

/** Newton-seconds at scale 1 and pace 1. Anything over 30 kg leaves the arm slower, in proportion. */
const MAX_IMPULSE = 360;

/** `standing` is on ice or on a body, which can't take the reaction of a throw. */
export const STANCES = ['braced', 'standing', 'airborne'] as const;
export type Stance = (typeof STANCES)[number];

export const usualStance = (isGrounded: boolean): Stance => (isGrounded ? 'braced' : 'airborne');

export function stanceOf(world: World, robot: Robot): Stance {
  return isBraced(world, robot) ? 'braced' : robot.footing ? 'standing' : 'airborne';
}

/** The velocity at which a robot sends its load off. `via` is the portal that it is reaching through. */
export function throwVelocity(thrower: Body, aim: Vec, load: Body, via: Link | null, stance: Stance): Vec {
  const impulse = throwImpulse(thrower, aim, load, via, stance);
  return addTimes(load.velocity, toFarSide(via, impulse), 1 / massThrough(via, load));
}

/** Throws what a robot holds. Unless the robot is braced, it recoils. */
export function throwLoad(world: World, robot: Robot, hold: Hold): void {
  const thrower = bodyOf(world.state, robot.seat);
  const load = bodyOf(world.state, hold.body);
  const via = routeOf(world, hold)?.link ?? null;
  const stance = stanceOf(world, robot);
  const full = throwImpulse(thrower, aimDirection(hold.aim), load, via, stance);
  const impulse = stance === 'braced' ? full : unobstructed(hold, via, full);
  applyImpulse(load, via, impulse);
  if (stance === 'braced') load.owed = 0;
  else applyImpulse(thrower, null, times(impulse, -1));
  load.velocity = limitLength(add(load.velocity, toFarSide(via, robot.ride)), world.level.file.maxSpeed);
}

/** On the load, in newton-seconds on the thrower's side. It stops whatever swing the load had, and then sends it off. */
function throwImpulse(thrower: Body, aim: Vec, load: Body, via: Link | null, stance: Stance): Vec {
  const mass = massThrough(via, load);
  const shared = reducedMass(mass, inertialMassOf(thrower));
  const stop = times(sub(thrower.velocity, velocitySeen(via, load.velocity)), stance === 'braced' ? mass : shared);
  const weighed = mass * load.pace * load.pace;
  const speed = Math.min(THROW_SPEED, (MAX_IMPULSE * thrower.scale * thrower.scale) / weighed) * thrower.scale;
  // In the air the arm is no quicker, so the recoil comes out of the load's speed.
  const impulseAtPace1 = speed * (stance === 'airborne' ? reducedMass(weighed, massOf(thrower)) : weighed);
  // The arm does the same work at any pace, so a braced throw sends a slow load along the usual arc, slowly.
  return addTimes(stop, aim, impulseAtPace1 / (stance === 'braced' ? load.pace : paceBetween(thrower, load, via)));
}
