import { type Body, massOf, wake } from '../bodies/body.ts';
import { innerRadius, outerRadius } from '../bodies/outline.ts';
import { type Element, kindOf } from '../elements/registry.ts';
import { atan2, wrapAngle } from '../maths/exact.ts';
import { mapPoint, mapVector } from '../maths/transform.ts';
import { addTimes, clamp, leftOf, limitLength, sub, times, type Vec, ZERO } from '../maths/vec.ts';
import { heightOver, isOver, mapDirection, type OpenPortal, offsetAlong, partnerId } from '../portals/portal.ts';
import type { State } from '../state.ts';
import { bodyOf, type World } from '../world.ts';
import { aimDirection, type Input, isPressed } from './input.ts';
import { gapTo, withinReach } from './reach.ts';
import type { Hold, Robot } from './robot.ts';
import { throwVelocity } from './throw.ts';

/** The grip is a spring, per kilogram: 20 radians a second, just short of critical damping. */
const STIFFNESS = 400;
const DAMPING = 36;

/** Newtons, at scale 1. A cube doubled by a portal weighs 3,200. */
const MAX_FORCE = 4500;

/** Metres of stretch, at scale 1, past which the spring pulls no harder. It caps a swing at 10 m/s. */
const MAX_STRETCH = 0.9;

/** Metres between a robot and what it holds, at scale 1. */
const HOLD_GAP = 0.2;

/** The grip fails once its body has been hidden, or this many metres away at scale 1, for this many ticks. */
const BREAK = { gap: 3, ticks: 15 };

/** How briskly a held body turns square to the level, per second. */
const SQUARING_RATE = 12;

export function holderOf(state: State, body: Body): Robot | undefined {
  return state.robots.find((robot) => robot.hold?.body === body.id);
}

/** Picks up, puts down, throws or works a handle, and keeps what is held awake and square. */
export function useGrip(world: World, robot: Robot, input: Input): void {
  if (isPressed(input, 'grab')) {
    if (robot.hold) letGo(world, robot);
    else takeHold(world, robot);
  }
  if (isPressed(input, 'throw') && robot.hold === null) dropCable(world, robot);
  if (robot.hold === null) return;
  const body = bodyOf(world.state, robot.hold.body);
  wake(body);
  if (isPressed(input, 'throw')) {
    const via = routeOf(world, robot.hold)?.link ?? null;
    const velocity = throwVelocity(bodyOf(world.state, robot.seat), aimDirection(robot.aim), body, via);
    Object.assign(body, { velocity: limitLength(velocity, world.level.file.maxSpeed), owed: 0 });
    robot.hold = null;
    world.state.events.push({ type: 'throw', body: robot.seat });
    return;
  }
  // A joint has its own idea of which way up its body is.
  if (body.build.isJointed) return;
  const quarter = Math.PI / 2;
  const wanted = body.build.kind === 'mirror' ? angleAlongAim(world, robot, robot.hold, body) : body.angle;
  body.spin = SQUARING_RATE * wrapAngle(Math.round(wanted / quarter) * quarter - body.angle);
}

/** The angle at which a mirror cube would send its beam the way that its holder aims. */
function angleAlongAim(world: World, robot: Robot, hold: Hold, body: Body): number {
  const via = routeOf(world, hold);
  const { x, y } = via ? mapDirection(via.link, aimDirection(robot.aim)) : aimDirection(robot.aim);
  return body.mirrored ? atan2(-y, -x) : atan2(y, x);
}

function dropCable(world: World, robot: Robot): void {
  if (robot.cable === null) return;
  robot.cable = null;
  world.state.events.push({ type: 'drop', body: robot.seat });
}

function takeHold(world: World, robot: Robot): void {
  const found = withinReach(world, robot);
  if (found === null) return;
  if ('element' in found) {
    const element = world.level.file.elements[found.element] as Element;
    kindOf(element).use?.(element, robot, world, found.element);
    return;
  }
  const giver = holderOf(world.state, found.body);
  if (giver) letGo(world, giver);
  robot.hold = { body: found.body.id, via: found.via?.id ?? null, strain: 0 };
  world.state.events.push({ type: 'grab', body: robot.seat });
}

export function letGo(world: World, robot: Robot): void {
  robot.hold = null;
  world.state.events.push({ type: 'drop', body: robot.seat });
}

/** Ends every hold that passes through a pair, which now leads somewhere else. */
export function letGoThrough(world: World, pair: number): void {
  for (const holder of world.state.robots) {
    const via = holder.hold?.via ?? null;
    if (via !== null && via >> 1 === pair) letGo(world, holder);
  }
}

/** The portal that a hold passes through, null if it is direct, or undefined if that portal has closed. */
function routeOf(world: World, hold: Hold): OpenPortal | null | undefined {
  return hold.via === null ? null : world.open.find(({ id }) => id === hold.via);
}

/** The acceleration that a robot's grip gives a body, which is zero unless it is held. */
export function gripOn(world: World, body: Body, gravity: Vec): Vec {
  const robot = holderOf(world.state, body);
  const via = robot?.hold ? routeOf(world, robot.hold) : undefined;
  if (robot === undefined || via === undefined) return ZERO;
  const holder = bodyOf(world.state, robot.seat);
  const point = holdPoint(world, robot, holder, outerRadius(body) / (via?.link.scale ?? 1), via);
  const target = via ? mapPoint(via.link.transform, point) : point;
  const carry = via ? mapVector(via.link.transform, holder.velocity) : holder.velocity;
  const scale = holder.scale * (via?.link.scale ?? 1);

  const stretch = limitLength(sub(target, body.position), MAX_STRETCH * scale);
  const spring = addTimes(times(stretch, STIFFNESS), sub(carry, body.velocity), DAMPING);
  return limitLength(sub(spring, gravity), gripLimit(scale, body));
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

/** Keeps track of the portal between a robot and its load when either of them goes through one. */
export function holdCrossed(world: World, body: Body, portal: OpenPortal): void {
  for (const robot of world.state.robots) {
    const { hold } = robot;
    if (hold === null || (body.id !== robot.seat && body.id !== hold.body)) continue;
    // Going through either puts the pair between them, or takes it away. A second pair in between is too much.
    const [opened, closed] =
      body.id === hold.body ? [portal.id, partnerId(portal.id)] : [partnerId(portal.id), portal.id];
    if (hold.via === null || hold.via === closed) robot.hold = { ...hold, via: hold.via === null ? opened : null };
    else letGo(world, robot);
  }
}

/** Lets go of a body that has been left behind or shut out. */
export function checkHold(world: World, robot: Robot): void {
  const { hold } = robot;
  if (hold === null) return;
  const [holder, via] = [bodyOf(world.state, robot.seat), routeOf(world, hold)];
  const body = bodyOf(world.state, hold.body);
  const gap = via === undefined ? Infinity : gapTo(world, holder, body.position, outerRadius(body), via);
  const strain = gap > BREAK.gap * holder.scale ? hold.strain + 1 : 0;
  if (via === undefined || strain > BREAK.ticks) letGo(world, robot);
  else if (strain !== hold.strain) robot.hold = { ...hold, strain };
}
