import type { Level } from '../level/level.ts';
import { gunOf } from '../portals/layout.ts';
import { type Landing, type Range, type Shooter, traceShot } from '../portals/placement.ts';
import { tweaked } from '../sandbox/tweaks.ts';
import type { Scene, SceneBody, SceneRobot } from '../scene.ts';
import { bodyOf, findPortals, type World } from '../world.ts';
import { letGoThrough } from './grab.ts';
import { aimDirection, type Input, inputFrom, isPressed } from './input.ts';
import type { Robot } from './robot.ts';

/** An end of a pair: 0 for a, 1 for b. */
export type End = 0 | 1;

export function useGun(world: World, robot: Robot, input: Input): void {
  if (isPressed(input, 'fireA')) fire(world, robot, 0);
  if (isPressed(input, 'fireB')) fire(world, robot, 1);
}

/** What a shot would do, or null if the level doesn't give the gun that end. It changes nothing. */
function aimShot(range: Range, shooter: Shooter, seat: number, end: End, aim: number): Landing | null {
  const { fires, widths } = gunOf(range.level, seat);
  if (fires !== 'both' && fires !== (end === 0 ? 'a' : 'b')) return null;
  return traceShot(range, shooter, aimDirection(aim), seat * 2 + end, widths[end]);
}

/** What a robot's shots would do now, for ends a and b. Expects a seat that has a robot. */
export function previewShots(
  level: Level,
  { bodies, robots, portals, statuses, tweaks }: Scene,
  seat: number,
): (Landing | null)[] {
  const [body, robot] = [
    bodies.find(({ id }) => id === seat) as SceneBody,
    robots.find((one) => one.seat === seat) as SceneRobot,
  ];
  const range = { level: tweaked(level, tweaks), portals, statuses };
  // A scene's aim can lie between two that an input can hold, and at a corner the least difference decides the shot.
  const { aim } = inputFrom({ aim: robot.aim }, 0);
  return ([0, 1] as const).map((end) => aimShot(range, body, seat, end, aim));
}

function fire(world: World, robot: Robot, end: End): void {
  const { seat } = robot;
  const range = { level: world.level, portals: world.portals, statuses: world.state.statuses };
  const landing = aimShot(range, bodyOf(world.state, seat), seat, end, robot.aim);
  if (landing === null) return;
  if ('placement' in landing) {
    robot.portals = end === 0 ? [landing.placement, robot.portals[1]] : [robot.portals[0], landing.placement];
    findPortals(world);
    letGoThrough(world, seat);
    if (world.state.solvedTick === null) world.state.shots += 1;
  }
  const refused = 'refused' in landing ? landing.refused : null;
  const from = bodyOf(world.state, seat).position;
  world.state.events.push({ type: 'shot', body: seat, portal: seat * 2 + end, from, to: landing.to, refused });
}
