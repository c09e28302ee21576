import { bodyOf, channelsOf, hourOf, startState, step, TICK_RATE } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Bench, GRAB, RIGHT } from '../../../sim/src/testing/bench.ts';
import { Pilot } from '../pilot.ts';
import { ORRERY_TOUR } from '../testing/orrery-tour.ts';
import orrery from './orrery.json' with { type: 'json' };

const startingAt = (...at) =>
  new Bench(orrery.rows, [{ type: 'spawn', at }, ...orrery.elements.filter(({ type }) => type !== 'spawn')]);

test('a robot meets hour, colour, pace and a moving portal within a minute, and ends on a seat of night', () => {
  const [{ level }, pilot, crossings] = [ORRERY_TOUR, new Pilot(ORRERY_TOUR, 0), []];
  let state = startState(level, [0]);
  while (pilot.goal && state.tick < 60 * TICK_RATE) {
    state = step(level, state, [pilot.next(state)]);
    const robot = bodyOf(state, 0);
    for (const { type, body, pair } of state.events) {
      if (type === 'crossing' && body === 0)
        crossings.push([pair, hourOf(level.file, robot), channelsOf(robot.colour).join(' '), robot.pace]);
    }
  }
  expect(pilot.goal?.label).toBeUndefined();
  expect(crossings).toEqual([
    ['hours', 15, 'red green blue', 1],
    ['hours', 18, 'red green blue', 1],
    ['filter', 18, 'green blue', 1],
    ['quick', 18, 'red green blue', 2],
    ['slow', 18, 'red green blue', 0.5],
    ['moving', 0, 'red green blue', 0.5],
  ]);
  expect(bodyOf(state, 0).position.y).toBeCloseTo(29.6, 0);
  // The walk has left the filtered beam on its receiver.
  expect(state.statuses[orrery.elements.findIndex(({ id }) => id === 'cyan')].on).toBe(true);
});

test('the red veil and the door stop a robot that has skipped their portals', () => {
  expect(startingAt(24, 13.6).run(90, RIGHT).robot.position.x).toBeLessThan(26.5);
  const runner = startingAt(18, 3.6).run(5).run(1, GRAB);
  expect(runner.isOn('hurry')).toBe(true);
  expect(runner.run(200, RIGHT).robot.position.x).toBeLessThan(35);
});
