import { expect, test } from 'vitest';
import { area, dropAt, fireAt, isOn, jumpOnto, press, vec, walkTo } from '../../script.ts';
import { eventsOf, play } from '../../testing/play.ts';
import { speedLimit } from './speed-limit.ts';

test('a robot that rides one pair straight to the shaft is burnt', () => {
  const hasty = [
    jumpOnto(vec(21.7, 4)),
    fireAt('b', vec(23, 3)),
    walkTo(7),
    fireAt('a', vec(5, 13)),
    dropAt(5, area(4, 2, 6, 3)),
    press(vec(3.7, 4), isOn('fuse')),
  ];
  const states = play({ ...speedLimit, solution: [hasty] });
  expect(eventsOf(states, 'crossing')).toHaveLength(1);
  expect(eventsOf(states, 'loss')).toMatchObject([{ body: 0 }]);
});
