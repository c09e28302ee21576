// One person finishes every co-op chamber by rewind and echo, with the chamber's pilots for hands.

import { CO_OP_CHAMBERS, chamberNamed, Pilot, parOf } from '@throughline/campaign';
import { startState, step, TICK_RATE } from '@throughline/sim';
import { expect, test } from 'vitest';
import { EchoTimeline } from './echo-timeline.ts';

/** Ticks for which a pass goes on after the other robot has needed a change, since a person doesn't see that at once. */
const OVERRUN_TICKS = TICK_RATE;

const copyOf = (pilot) => Object.assign(Object.create(Pilot.prototype), pilot);
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Steers one robot, and watches for the first tick on which the other should do something that its echo doesn't. A
 * little later it rewinds to there, swaps, and does the same for that robot. No input is ever worked out in advance.
 */
function playAlone(chamber, Timeline = EchoTimeline) {
  const { level } = chamber;
  const timeline = new Timeline(level, startState(level, [0, 1]));
  let pilots = [0, 1].map((seat) => new Pilot(chamber, seat));
  const lastTick = parOf(chamber).ticks;
  let [seat, passes, settledTick] = [0, 0, -1];
  while (timeline.state.solvedTick === null && timeline.state.tick < lastTick) {
    let mistake = null;
    while (timeline.state.solvedTick === null && timeline.state.tick < (mistake?.tick ?? lastTick) + OVERRUN_TICKS) {
      const [{ state }, before] = [timeline, pilots.map(copyOf)];
      const wanted = pilots.map((pilot) => pilot.next(state));
      const inputs = timeline.inputsWith(seat, wanted[seat]);
      if (!isSame(inputs[1 - seat], wanted[1 - seat])) mistake ??= { tick: state.tick, pilots: before };
      timeline.add(seat, { inputs, commands: [] }, step(level, state, inputs));
    }
    passes++;
    // An echo that doesn't repeat the last pass would keep the player at one tick for ever.
    if (mistake === null || mistake.tick <= settledTick) break;
    timeline.rewind(timeline.state.tick - mistake.tick);
    [seat, pilots, settledTick] = [1 - seat, mistake.pilots, mistake.tick];
  }
  return { isSolved: timeline.state.solvedTick !== null, passes };
}

test.each(CO_OP_CHAMBERS)('one person finishes $id, within par', (chamber) => {
  const { isSolved, passes } = playAlone(chamber);
  expect(isSolved).toBe(true);
  expect(passes).toBeGreaterThan(1);
});

test('the same player fails if the robot that was left only stands still', () => {
  class WithoutEchoes extends EchoTimeline {
    inputsWith = (seat, input) => [null, null].with(seat, input);
  }
  expect(playAlone(chamberNamed('on-three'), WithoutEchoes).isSolved).toBe(false);
});
