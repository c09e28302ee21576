import { add, addTimes, limitLength, sub, times, type Vec } from '../maths/vec.ts';
import { type Body, massOf } from '../model/body.ts';
import type { Hold, Robot } from '../model/robot.ts';
import { bodyOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import type { Link } from '../portals/portal.ts';
import { isBraced, routeOf, unobstructed } from './grip.ts';
import { aimDirection } from './input.ts';
import { applyImpulse, massThrough, reducedMass, toFarSide, toNearSide } from './reaction.ts';

/** m/s at scale 1. At 45 degrees it carries a cube 7 m, and straight up it rises 3.6 m. */
const THROW_SPEED = 12;

/** Newton-seconds at scale 1. Anything over 30 kg leaves the arm slower, in proportion. */
const MAX_IMPULSE = 360;

/** The velocity at which a robot sends its load off. `via` is the portal that it is reaching through. */
export function throwVelocity(thrower: Body, aim: Vec, load: Body, via: Link | null, isStanding: boolean): Vec {
  const impulse = throwImpulse(thrower, aim, load, via, isStanding ? 'braced' : 'airborne');
  return addTimes(load.velocity, toFarSide(via, impulse), 1 / massThrough(via, load));
}

/** Throws what a robot holds. Unless the robot is braced, it recoils. */
export function throwLoad(world: World, robot: Robot, hold: Hold): void {
  const [thrower, load] = [bodyOf(world.state, robot.seat), bodyOf(world.state, hold.body)];
  const via = routeOf(world, hold)?.link ?? null;
  const stance = isBraced(world, robot) ? 'braced' : robot.footing ? 'standing' : 'airborne';
  const full = throwImpulse(thrower, aimDirection(robot.aim), load, via, stance);
  const impulse = stance === 'braced' ? full : unobstructed(hold, via, full);
  applyImpulse(load, via, impulse);
  if (stance === 'braced') load.owed = 0;
  else applyImpulse(thrower, null, times(impulse, -1));
  load.velocity = limitLength(add(load.velocity, toFarSide(via, robot.ride)), world.level.file.maxSpeed);
}

/** On the load, in newton-seconds on the thrower's side. It stops whatever swing the load had, and then sends it off. */
function throwImpulse(
  thrower: Body,
  aim: Vec,
  load: Body,
  via: Link | null,
  stance: 'braced' | 'standing' | 'airborne',
): Vec {
  const mass = massThrough(via, load);
  const speed = Math.min(THROW_SPEED, (MAX_IMPULSE * thrower.scale * thrower.scale) / mass) * thrower.scale;
  const shared = reducedMass(mass, massOf(thrower));
  const stop = times(sub(thrower.velocity, toNearSide(via, load.velocity)), stance === 'braced' ? mass : shared);
  // In the air the arm is no quicker, so the recoil comes out of the load's speed.
  return addTimes(stop, aim, speed * (stance === 'airborne' ? shared : mass));
}
