// The platform that carries a moving entry up or down the test level's shaft.

import { climb } from '@throughline/fling';
import type { Vec } from '@throughline/sim';
import type { Experiment } from './prediction.ts';

/** Tiles per second: the speeds that a level's platform can have. */
export const LIFT_SPEED = { least: 0.1, most: 8 };

/** Tiles. */
export const LIFT = { width: 3, thickness: 1 };

/** Tiles that it goes on for, past where the cube should meet it. */
export const OVERRUN = 0.5;

/** How many times as far as the model says a sinking entry may go, since drag makes the cube late. */
const SINK_WITH_DRAG = 2;

/** Metres that the entry may have to move to meet the cube, upward. */
export function travelOf({ drop, drag, expected }: Experiment): number {
  const modelled = drop.portalVelocity * expected.fallTime;
  if (drag === null || modelled === 0) return modelled;
  return modelled > 0 ? drop.height + climb(-drop.velocity, drop.gravity) : modelled * SINK_WITH_DRAG;
}

/** The platform's entry in a level file. Its top starts at `entry`, and goes `track` tiles upward at `speed` tiles per second. */
export function liftOf(entry: Vec, track: number, speed: number): object {
  const y = entry.y - LIFT.thickness / 2;
  return { type: 'platform', id: 'lift', ...LIFT, at: [entry.x, y], to: [entry.x, y + track], speed, moves: 'follow' };
}
