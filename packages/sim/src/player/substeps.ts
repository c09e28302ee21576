// A robot's legs and grip act once a tick. That is too coarse for a quick body: a shove would come as a series of blows,
// and the grip's spring would diverge. So those act once in each substep instead.

import { type Body, isQuick } from '../model/body.ts';
import type { Robot } from '../model/robot.ts';
import { bodyOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { TICK_SECONDS } from '../time.ts';
import { pullLoad } from './grip.ts';
import { run } from './walk.ts';

function hasQuickGrip({ state }: World, { seat, hold }: Robot): boolean {
  return hold !== null && (isQuick(bodyOf(state, seat)) || isQuick(bodyOf(state, hold.body)));
}

/** One tick of the grips that are not quick. */
export function pullLoads(world: World): void {
  for (const robot of world.state.robots) if (!hasQuickGrip(world, robot)) pullLoad(world, robot, TICK_SECONDS);
}

/** One substep of the quick legs and grips of the robots among `bodies`. */
export function actInSubstep(world: World, bodies: readonly Body[], seconds: number): void {
  if (!bodies.some(isQuick)) return;
  for (const robot of world.state.robots) {
    const body = bodies.find(({ id }) => id === robot.seat);
    if (body === undefined) continue;
    if (robot.footing && isQuick(body)) run(world, robot, robot.footing, seconds);
    if (hasQuickGrip(world, robot)) pullLoad(world, robot, seconds);
  }
}
