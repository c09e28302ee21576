// The force between a robot and what it holds.

import { innerRadius, outerRadius } from '../bodies/outline.ts';
import { ROUNDING } from '../bodies/straddle.ts';
import { mapPoint } from '../maths/transform.ts';
import {
  add,
  addTimes,
  clamp,
  dot,
  leftOf,
  length,
  limitLength,
  sub,
  times,
  unit,
  type Vec,
  withPart,
  ZERO,
} from '../maths/vec.ts';
import { type Body, gravityOn, massOf, upOf } from '../model/body.ts';
import type { Hold, Robot } from '../model/robot.ts';
import { bodyOf, holderOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { heightOver, isOver, type Link, type OpenPortal, offsetAlong } from '../portals/portal.ts';
import { TICK_SECONDS } from '../time.ts';
import { aimDirection } from './input.ts';
import { applyImpulse, massThrough, reducedMass, toFarSide, toNearSide } from './reaction.ts';
import { isRough } from './support.ts';

/** The grip is a spring, per kilogram: 20 radians a second, just short of critical damping. */
const STIFFNESS = 400;
const DAMPING = 36;

/** Newtons, at scale 1. A cube doubled by a portal weighs 3,200. */
const MAX_FORCE = 4500;

/** Metres of stretch, at scale 1, past which the spring pulls no harder. It caps a swing at 10 m/s. */
const MAX_STRETCH = 0.9;

/** Metres between a robot and what it holds, at scale 1. */
const HOLD_GAP = 0.2;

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
  const scale = bodyOf(world.state, robot.seat).scale * (via?.link.scale ?? 1);
  return limitLength(sub(springOn(world, robot, body, via), gravity), gripLimit(scale, body));
}

/** One tick of the grip of a robot that is not braced, as equal and opposite impulses on it and on its load. */
export function pullLoad(world: World, robot: Robot): void {
  const { hold, footing } = robot;
  const via = hold ? routeOf(world, hold) : undefined;
  if (hold === null || via === undefined || isBraced(world, robot)) return;
  const [holder, load, link] = [bodyOf(world.state, robot.seat), bodyOf(world.state, hold.body), via?.link ?? null];
  const [mass, up] = [massThrough(link, load), upOf(holder)];
  const shared = reducedMass(mass, massOf(holder));
  const [ownFall, loadFall] = [holder, load].map((body) => gravityOn(body, world.level.file.gravity)) as [Vec, Vec];
  const spring = times(toNearSide(link, springOn(world, robot, load, via)), shared);
  // A robot that stands bears its load's weight. One that falls makes up only for any difference in how they fall.
  let force = footing
    ? addTimes(spring, toNearSide(link, loadFall), -mass)
    : addTimes(spring, sub(ownFall, toNearSide(link, loadFall)), shared);
  if (footing) force = withPart(force, up, Math.max(dot(force, up), -LEAN * massOf(holder) * length(ownFall)));
  force = limitLength(unobstructed(hold, link, force), gripLimit(holder.scale, holder) * massOf(holder));
  applyImpulse(load, link, times(force, TICK_SECONDS));
  applyImpulse(holder, null, times(force, -TICK_SECONDS));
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

/** Adds to a robot's velocity, and to that of what it carries. Returns the kilograms that this moved. */
export function moveWithLoad(world: World, robot: Robot, change: Vec): number {
  const body = bodyOf(world.state, robot.seat);
  body.velocity = add(body.velocity, change);
  return massOf(body) + moveLoad(world, robot, change);
}

/** Adds to the velocity of what a robot carries. Returns its kilograms. */
export function moveLoad(world: World, { hold }: Robot, change: Vec): number {
  const via = hold ? routeOf(world, hold) : undefined;
  if (hold === null || via === undefined) return 0;
  const [load, link] = [bodyOf(world.state, hold.body), via?.link ?? null];
  if (load.build.isJointed || !isCarried(world, load)) return 0;
  load.velocity = add(load.velocity, toFarSide(link, unobstructed(hold, link, change)));
  return massThrough(link, load);
}

/** The acceleration of a load, relative to its holder, that would bring it to where it is wanted. */
function springOn(world: World, robot: Robot, load: Body, via: OpenPortal | null): Vec {
  const holder = bodyOf(world.state, robot.seat);
  const point = holdPoint(world, robot, holder, outerRadius(load) / (via?.link.scale ?? 1), via);
  const target = via ? mapPoint(via.link.transform, point) : point;
  const stretch = limitLength(sub(target, load.position), MAX_STRETCH * holder.scale * (via?.link.scale ?? 1));
  const lag = sub(toFarSide(via?.link ?? null, holder.velocity), load.velocity);
  return addTimes(times(stretch, STIFFNESS), lag, DAMPING);
}

/** The most that a robot of this scale can accelerate a body by, in m/s². */
const gripLimit = (scale: number, body: Body): number => (MAX_FORCE * scale * scale * scale) / massOf(body);

/** Whether a robot holds a body, and is strong enough to bear its weight. */
export function isCarried(world: World, body: Body): boolean {
  const robot = holderOf(world.state, body);
  if (!robot?.hold) return false;
  const scale = bodyOf(world.state, robot.seat).scale * (routeOf(world, robot.hold)?.link.scale ?? 1);
  return gripLimit(scale, body) > world.level.file.gravity * body.scale;
}

/** Where a robot wants what it holds: along its aim, but lined up with any portal that the load has to pass. */
function holdPoint(world: World, robot: Robot, holder: Body, radius: number, via: OpenPortal | null): Vec {
  const arm = innerRadius(holder) + HOLD_GAP * holder.scale + radius;
  const point = addTimes(holder.position, aimDirection(robot.aim), arm);
  const isAtMouth = (portal: OpenPortal): boolean => {
    const height = heightOver(portal, holder.position);
    const nearest = Math.min(height - innerRadius(holder), heightOver(portal, point) - radius);
    return height >= 0 && isOver(portal, holder.position) && nearest < radius;
  };
  const mouth = via ?? world.open.find(isAtMouth);
  if (mouth === undefined) return point;
  const [offset, room] = [offsetAlong(mouth, point), Math.max(0, mouth.halfWidth - radius)];
  return addTimes(point, leftOf(mouth.normal), clamp(offset, -room, room) - offset);
}
