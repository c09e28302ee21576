import { gunOf, updateLayout } from '../model/layout.ts';
import type { Robot } from '../model/robot.ts';
import { bodyOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { letGoThrough } from './grab.ts';
import { aimDirection, type Input, isPressed } from './input.ts';
import { type Shooter, type ShotContext, type ShotResult, traceShot } from './shot.ts';

/** An end of a pair: 0 for a, 1 for b. */
export type End = 0 | 1;

export function useGun(world: World, robot: Robot, input: Input): void {
  if (isPressed(input, 'fireA')) fire(world, robot, 0, input.aim);
  if (isPressed(input, 'fireB')) fire(world, robot, 1, input.aim);
}

/** What a shot would do, or null if the level doesn't give the gun that end. It changes nothing. */
export function aimShot(
  context: ShotContext,
  shooter: Shooter,
  seat: number,
  end: End,
  aim: number,
): ShotResult | null {
  const { fires, widths } = gunOf(context.level, seat);
  if (fires !== 'both' && fires !== (end === 0 ? 'a' : 'b')) return null;
  return traceShot(context, shooter, aimDirection(aim), seat * 2 + end, widths[end]);
}

function fire(world: World, robot: Robot, end: End, aim: number): void {
  const { seat } = robot;
  const context = { level: world.level, portals: world.portals, statuses: world.state.statuses, kindOf: world.kindOf };
  const result = aimShot(context, bodyOf(world.state, seat), seat, end, aim);
  if (result === null) return;
  if ('placement' in result) {
    robot.portals = end === 0 ? [result.placement, robot.portals[1]] : [robot.portals[0], result.placement];
    updateLayout(world);
    letGoThrough(world, seat);
    if (world.state.solvedTick === null) world.state.shots += 1;
  }
  const refused = 'refused' in result ? result.refused : null;
  const from = bodyOf(world.state, seat).position;
  world.state.events.push({ type: 'shot', body: seat, portal: seat * 2 + end, from, to: result.to, refused });
}
