// The force between a robot and what it holds.

import { ROUNDING } from '../bodies/straddle.ts';
import { add, addTimes, dot, length, limitLength, sub, times, unit, type Vec, withPart, ZERO } from '../maths/vec.ts';
import { accelerationScaleOf, type Body, gravityOn, inertialMassOf, massOf, upOf } from '../model/body.ts';
import type { Hold, Robot } from '../model/robot.ts';
import { bodyOf, holderOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import type { Link, OpenPortal } from '../portals/portal.ts';
import { dampingOf, lagOf, springOn } from './grip-spring.ts';
import { applyImpulse, massThrough, paceBetween, reducedMass, toFarSide, toNearSide } from './reaction.ts';
import { isRough } from './support.ts';

/** Newtons, at scale 1. A cube doubled by a portal weighs 3,200. */
const MAX_FORCE = 4500;

/** The share of its weight with which a robot on loose footing bears down on its load. With all of it, it would hop. */
const LEAN = 0.5;

/** The portal that a hold passes through, null if it is direct, or undefined if that portal has closed. */
export function routeOf(world: World, hold: Hold): OpenPortal | null | undefined {
  return hold.via === null ? null : world.open.find(({ id }) => id === hold.via);
}

/** Whether the level takes the reaction to a robot's grip: it stands on a rough wall, or a wind holds it. */
export function isBraced({ aloft }: World, { seat, footing }: Robot): boolean {
  return footing ? footing.body === null && isRough(footing.grip) : aloft.some(({ id }) => id === seat);
}

/** The acceleration that a braced robot's grip gives a body, which is zero unless one holds it. */
export function gripOn(world: World, body: Body, gravity: Vec): Vec {
  const robot = holderOf(world.state, body);
  const via = robot?.hold ? routeOf(world, robot.hold) : undefined;
  if (robot === undefined || via === undefined || !isBraced(world, robot)) return ZERO;
  const holder = bodyOf(world.state, robot.seat);
  const link = via?.link ?? null;
  let spring = springOn(world, robot, body, via, body.pace);
  if (robot.footing && body.pace < holder.pace) {
    // The holder has a substep's fall, which its floor is about to stop. A slower load would sag far by following that.
    const fall = times(robot.footing.normal, dot(sub(holder.velocity, robot.footing.velocity), robot.footing.normal));
    spring = addTimes(spring, toFarSide(link, fall), -dampingOf(body.pace));
  }
  return limitLength(sub(spring, gravity), gripLimit(holder.scale * (link?.scale ?? 1), body));
}

/** The grip of a robot that is not braced, as equal and opposite impulses on it and on its load. */
export function pullLoad(world: World, robot: Robot, seconds: number): void {
  const { hold, footing } = robot;
  const via = hold ? routeOf(world, hold) : undefined;
  if (hold === null || via === undefined || isBraced(world, robot)) return;
  const holder = bodyOf(world.state, robot.seat);
  const load = bodyOf(world.state, hold.body);
  const link = via?.link ?? null;
  const mass = massThrough(link, load);
  const up = upOf(holder);
  const shared = reducedMass(mass, inertialMassOf(holder));
  const ownFall = gravityOn(holder, world.level.file.gravity);
  const loadFall = gravityOn(load, world.level.file.gravity);
  const pace = paceBetween(holder, load, link);
  const spring = times(toNearSide(link, springOn(world, robot, load, via, pace)), shared);
  // A robot that stands bears its load's weight. One that falls makes up only for any difference in how they fall.
  let force = footing
    ? addTimes(spring, toNearSide(link, loadFall), -mass)
    : addTimes(spring, sub(ownFall, toNearSide(link, loadFall)), shared);
  // It can't give way downward either, so up and down the spring is damped for the load's own pace.
  const extraDamping = shared * dampingOf(pace) * (pace / load.pace - 1);
  const lift = dot(force, up) + extraDamping * dot(toNearSide(link, lagOf(holder, load, link)), up);
  if (footing) force = withPart(force, up, Math.max(lift, -LEAN * inertialMassOf(holder) * length(ownFall)));
  force = limitLength(unobstructed(hold, link, force), gripLimit(holder.scale, holder) * inertialMassOf(holder));
  applyImpulse(load, link, times(force, seconds));
  applyImpulse(holder, null, times(force, -seconds));
}

/**
 * What is left of a push on a load without the part that would press it against something. A robot that is not braced
 * gives way there, or it could haul itself up a cliff by a cube on the edge, and would be thrown back from every wall.
 */
export function unobstructed({ obstacles }: Hold, via: Link | null, push: Vec): Vec {
  if (obstacles === null) return ZERO;
  const normals = obstacles.map((normal) => unit(toNearSide(via, normal)));
  const left = normals.reduce((rest, normal) => (dot(rest, normal) < 0 ? withPart(rest, normal, 0) : rest), push);
  return normals.some((normal) => dot(unit(left), normal) < -ROUNDING) ? ZERO : left;
}

/** Adds to a robot's velocity, and to that of what it carries. Returns the inertial mass that this moved. */
export function moveWithLoad(world: World, robot: Robot, change: Vec): number {
  const body = bodyOf(world.state, robot.seat);
  body.velocity = add(body.velocity, change);
  return inertialMassOf(body) + moveLoad(world, robot, change);
}

/** What a robot holds, if that goes wherever the robot does, and the link that it is held through. */
function carriedBy(world: World, { hold }: Robot): { hold: Hold; load: Body; link: Link | null } | null {
  const via = hold ? routeOf(world, hold) : undefined;
  if (hold === null || via === undefined) return null;
  const load = bodyOf(world.state, hold.body);
  return load.build.isJointed || !isCarried(world, load) ? null : { hold, load, link: via?.link ?? null };
}

/** The pace at which a robot and what it carries fall as one body. A slow load is a parachute. */
export function paceWithLoad(world: World, robot: Robot): number {
  const body = bodyOf(world.state, robot.seat);
  const carried = carriedBy(world, robot);
  if (carried === null) return body.pace;
  const { load, link } = carried;
  const mass = massThrough(link, load);
  return Math.sqrt((massOf(body) + mass * load.pace * load.pace) / (inertialMassOf(body) + mass));
}

/** Adds to the velocity of what a robot carries. Returns its inertial mass. */
export function moveLoad(world: World, robot: Robot, change: Vec): number {
  const carried = carriedBy(world, robot);
  if (carried === null) return 0;
  const { hold, load, link } = carried;
  load.velocity = add(load.velocity, toFarSide(link, unobstructed(hold, link, change)));
  return massThrough(link, load);
}

/** The most that a robot of this scale can accelerate a body by, in m/s². */
const gripLimit = (scale: number, body: Body): number => (MAX_FORCE * scale * scale * scale) / inertialMassOf(body);

/** Whether a robot holds a body, and is strong enough to bear its weight. */
export function isCarried(world: World, body: Body): boolean {
  const robot = holderOf(world.state, body);
  if (!robot?.hold) return false;
  const scale = bodyOf(world.state, robot.seat).scale * (routeOf(world, robot.hold)?.link.scale ?? 1);
  return gripLimit(scale, body) > world.level.file.gravity * accelerationScaleOf(body);
}
