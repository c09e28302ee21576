// An apex or a landing falls between ticks. Both are read off the parabola through the two nearest, with the
// acceleration that those ticks show, so the same reading works with drag.

import { climb, fallTime } from '@throughline/fling';
import { addTimes, type Body, length, sub, TICK_RATE, TICK_SECONDS, times, type Vec } from '@throughline/sim';
import type { TestLevel } from './test-level.ts';
import type { Sample } from './track.ts';

/** Ticks for which the last parabola holds: its own, the one in which the cube is stopped, and a little for rounding. */
const REACH = 2.001;

const accelerationOver = (from: Body, to: Body): Vec => times(sub(to.velocity, from.velocity), TICK_RATE);

/** `free` is the cube at each tick from `firstTick`, for as long as it touched nothing. The apex is in metres. */
export function measureFlight(
  testLevel: TestLevel,
  firstTick: number,
  free: readonly Body[],
): { apex: number | null; landing: Sample | null } {
  return { apex: apexOf(testLevel, free), landing: landingOf(testLevel, firstTick, free) };
}

function apexOf({ exit, metres }: TestLevel, free: readonly Body[]): number | null {
  const turn = free.findIndex(({ velocity }) => velocity.y <= 0);
  const [rising, falling] = [free[turn - 1], free[turn]];
  if (falling === undefined) return null;
  // A cube that never rose was highest as it left.
  if (rising === undefined) return Math.max(0, falling.position.y - exit.y) * metres;
  return (rising.position.y - exit.y + climb(rising.velocity.y, -accelerationOver(rising, falling).y)) * metres;
}

function landingOf(testLevel: TestLevel, firstTick: number, free: readonly Body[]): Sample | null {
  const [earlier, last] = [free.at(-2), free.at(-1)];
  if (earlier === undefined || last === undefined) return null;
  const acceleration = accelerationOver(earlier, last);
  const { position, velocity } = earlier;
  const after = fallTime(position.y - testLevel.landing, -velocity.y, -acceleration.y);
  if (after > REACH * TICK_SECONDS) return null;
  return {
    time: ((firstTick + free.length - 2) * TICK_SECONDS + after) * testLevel.seconds,
    at: addTimes(position, addTimes(velocity, acceleration, after / 2), after),
    speed: (length(addTimes(velocity, acceleration, after)) * testLevel.metres) / testLevel.seconds,
    isThrough: true,
  };
}
