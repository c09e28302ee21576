import { gunOf } from '../portals/layout.ts';
import { type Landing, traceShot } from '../portals/placement.ts';
import { bodyOf, findPortals, type World } from '../world.ts';
import { letGo } from './grab.ts';
import { aimDirection, type Input, isPressed } from './input.ts';
import type { Robot } from './robot.ts';

/** An end of a pair: 0 for a, 1 for b. */
export type End = 0 | 1;

export function useGun(world: World, robot: Robot, input: Input): void {
  if (isPressed(input, 'fireA')) fire(world, robot, 0);
  if (isPressed(input, 'fireB')) fire(world, robot, 1);
}

/** What a shot with this aim would do, or null if the level doesn't give the gun that end. It changes nothing. */
export function previewShot(world: World, seat: number, end: End, aim: number): Landing | null {
  const { fires, widths } = gunOf(world.level, seat);
  if (fires !== 'both' && fires !== (end === 0 ? 'a' : 'b')) return null;
  return traceShot(world, bodyOf(world.state, seat), aimDirection(aim), seat * 2 + end, widths[end]);
}

function fire(world: World, robot: Robot, end: End): void {
  const { seat } = robot;
  const landing = previewShot(world, seat, end, robot.aim);
  if (landing === null) return;
  if ('placement' in landing) {
    robot.portals = end === 0 ? [landing.placement, robot.portals[1]] : [robot.portals[0], landing.placement];
    findPortals(world);
    for (const holder of world.state.robots) {
      const via = holder.hold?.via ?? null;
      if (via !== null && via >> 1 === seat) letGo(world, holder);
    }
  }
  const refused = 'refused' in landing ? landing.refused : null;
  const from = bodyOf(world.state, seat).position;
  world.state.events.push({ type: 'shot', body: seat, portal: seat * 2 + end, from, to: landing.to, refused });
}
