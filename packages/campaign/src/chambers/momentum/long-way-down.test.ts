import { bodyOf } from '@throughline/sim';
import { expect, test } from 'vitest';
import { play } from '../../testing/play.ts';
import { longWayDown } from './long-way-down.ts';

const states = play(longWayDown);

test.each([0, 1])('seat %i is flung across the gap at three times a run', (seat) => {
  const launch = states.findIndex(({ events }) =>
    events.some((event) => event.type === 'crossing' && event.body === seat && event.exitSpeed > 21),
  );
  expect(launch).toBeGreaterThan(0);
  const landed = states.slice(launch).find(({ robots }) => robots[seat].footing) ?? states.at(-1);
  expect(bodyOf(landed, seat).position.x - bodyOf(states[launch], seat).position.x).toBeGreaterThan(18);
});
