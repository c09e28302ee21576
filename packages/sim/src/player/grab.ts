import { outerRadius } from '../bodies/outline.ts';
import { atan2, wrapAngle } from '../maths/exact.ts';
import { type Body, wake } from '../model/body.ts';
import type { Element } from '../model/element.ts';
import type { Hold, Robot } from '../model/robot.ts';
import { bodyOf, holderOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { mapDirection, type OpenPortal, partnerId } from '../portals/portal.ts';
import { routeOf } from './grip.ts';
import { aimDirection, type Input, isPressed } from './input.ts';
import { gapTo, withinReach } from './reach.ts';
import { throwLoad } from './throw.ts';

/** The grip fails once its body has been hidden, or this many metres away at scale 1, for this many ticks. */
const BREAK = { gap: 3, ticks: 15 };

/** How fast a held body turns square to the level, per second of its own time. */
const SQUARING_RATE = 12;

const aimed = ({ body, via, strain, obstacles }: Hold, aim: number): Hold => ({ body, via, aim, strain, obstacles });

/** Picks up, puts down, throws or works a handle, and keeps what is held awake and square. */
export function useGrip(world: World, robot: Robot, input: Input): void {
  if (isPressed(input, 'grab')) {
    if (robot.hold) letGo(world, robot);
    else takeHold(world, robot, input.aim);
  }
  if (isPressed(input, 'throw') && robot.hold === null) dropCable(world, robot);
  if (robot.hold === null) return;
  if (robot.hold.aim !== input.aim) robot.hold = aimed(robot.hold, input.aim);
  const body = bodyOf(world.state, robot.hold.body);
  wake(body);
  if (isPressed(input, 'throw')) {
    throwLoad(world, robot, robot.hold);
    robot.hold = null;
    world.state.events.push({ type: 'throw', body: robot.seat });
    return;
  }
  // A jointed body is not turned square, because that would fight its joint.
  if (body.build.isJointed) return;
  const quarter = Math.PI / 2;
  const wanted = body.build.kind === 'mirror' ? angleAlongAim(world, robot.hold, body) : body.angle;
  body.spin = SQUARING_RATE * body.pace * wrapAngle(Math.round(wanted / quarter) * quarter - body.angle);
}

/** The angle at which a mirror cube would send its beam the way that its holder aims. */
function angleAlongAim(world: World, hold: Hold, body: Body): number {
  const via = routeOf(world, hold);
  const { x, y } = via ? mapDirection(via.link, aimDirection(hold.aim)) : aimDirection(hold.aim);
  return body.mirrored ? atan2(-y, -x) : atan2(y, x);
}

function dropCable(world: World, robot: Robot): void {
  if (robot.cable === null) return;
  robot.cable = null;
  world.state.events.push({ type: 'drop', body: robot.seat });
}

function takeHold(world: World, robot: Robot, aim: number): void {
  const found = withinReach(world, robot, aim);
  if (found === null) return;
  if ('element' in found) {
    const element = world.level.file.elements[found.element] as Element;
    world.kindOf(element).use?.(element, robot, world, found.element);
    return;
  }
  const giver = holderOf(world.state, found.body);
  if (giver) letGo(world, giver);
  robot.hold = { body: found.body.id, via: found.via?.id ?? null, aim, strain: 0, obstacles: null };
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

/** Keeps track of the portal between a robot and its load when either of them goes through one. */
export function holdCrossed(world: World, body: Body, portal: OpenPortal): void {
  for (const robot of world.state.robots) {
    const { hold } = robot;
    if (hold === null || (body.id !== robot.seat && body.id !== hold.body)) continue;
    // A crossing by either one puts the pair between them, or takes it away. A hold can't pass through two pairs.
    const [opened, closed] =
      body.id === hold.body ? [portal.id, partnerId(portal.id)] : [partnerId(portal.id), portal.id];
    if (hold.via === null || hold.via === closed) robot.hold = { ...hold, via: hold.via === null ? opened : null };
    else letGo(world, robot);
  }
}

/** Records what a held body is pressed against, and lets go of one that is too far away or behind a wall. */
export function checkHold(world: World, robot: Robot): void {
  const { hold } = robot;
  if (hold === null) return;
  const holder = bodyOf(world.state, robot.seat);
  const via = routeOf(world, hold);
  const body = bodyOf(world.state, hold.body);
  const gap = via === undefined ? Infinity : gapTo(world, holder, body.position, outerRadius(body), via);
  const strain = gap > BREAK.gap * holder.scale ? hold.strain + holder.pace : 0;
  const obstacles = world.pushes.filter((push) => push.body === body).map(({ normal }) => normal);
  if (via === undefined || strain > BREAK.ticks) letGo(world, robot);
  else robot.hold = { body: hold.body, via: hold.via, aim: hold.aim, strain, obstacles };
}
