// What hazards do: destroy a body, respawn a robot, or close its portals.

import { isInPlatform, nearestSpace } from '../bodies/free-space.ts';
import { cornersOf } from '../bodies/outline.ts';
import { aroundPolygon, partsOf, RESTING_GAP, wakeIn } from '../bodies/parts.ts';
import type { Body } from '../model/body.ts';
import type { LossCause } from '../model/events.ts';
import { newRobot, type Robot, robotBody } from '../model/robot.ts';
import { holderOf, robotAt } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { refreshPortals } from '../motion/eject.ts';
import { letGo, letGoThrough } from '../player/grab.ts';
import { homeOf } from '../player/home.ts';
import type { Placement } from '../portals/portal.ts';

/** Destroys a loose body, or resets a robot at its checkpoint. A jointed body is never lost. */
export function lose(world: World, body: Body, to: LossCause): void {
  if (body.build.isJointed) return;
  const { level, state } = world;
  const robot = robotAt(state, body.id);
  const holder = robot?.hold ? robot : holderOf(state, body);
  if (holder) letGo(world, holder);
  state.events.push({ type: 'loss', body: body.id, at: body.position, size: body.build.size * body.scale, to });
  for (const { corners } of partsOf(world, body)) wakeIn(world, aroundPolygon(corners, RESTING_GAP));
  if (robot === undefined) {
    state.bodies = state.bodies.filter((other) => other !== body);
    return;
  }
  // A crossing with no `lastPortal` tells the renderer that the robot has teleported, so it doesn't interpolate.
  Object.assign(body, robotBody(robot.seat, homeOf(level, robot, world.kindOf)), { crossings: body.crossings + 1 });
  // It can't wait to be freed like any wedged body, since a hazard there may send it back first.
  if (cornersOf(body).some((corner) => isInPlatform(world, corner)))
    body.position = nearestSpace(world, body, body.position);
  const { seat, checkpoint, isAway } = robot;
  Object.assign(robot, newRobot(seat), { checkpoint, isAway });
  refreshPortals(world);
}

/** Closes a robot's pair, and takes any cable from it. */
export function clearPair(world: World, robot: Robot): void {
  if (robot.cable === null && robot.portals.every((portal) => portal === null)) return;
  robot.portals = [null, null];
  robot.cable = null;
  world.state.events.push({ type: 'clear', body: robot.seat });
  refreshPortals(world);
}

/** Closes a robot's pair at its player's wish. It keeps any cable. */
export function closePair(world: World, robot: Robot): void {
  if (closePortals(world, robot, () => true)) world.state.events.push({ type: 'clear', body: robot.seat });
}

/** Closes the ends of a robot's pair that `closes` picks, and frees whatever is in them. Returns whether there were any. */
export function closePortals(world: World, robot: Robot, closes: (placement: Placement) => boolean): boolean {
  const { 0: endA, 1: endB } = robot.portals;
  const a = endA && closes(endA) ? null : endA;
  const b = endB && closes(endB) ? null : endB;
  if (a === endA && b === endB) return false;
  robot.portals = [a, b];
  letGoThrough(world, robot.seat);
  refreshPortals(world);
  return true;
}
