import { test } from 'vitest';
import { area, dropAt, walkThrough, walkTo } from '../../script.ts';
import { expectSolved } from '../../testing/soundness.ts';
import { strike } from './strike.ts';

const [route] = strike.solution;

test('a beginner who never lets go of the key still clears the gap', () => {
  const [shots, lane] = [route.slice(0, 2), area(22, 8, 36, 13)];
  expectSolved({ ...strike, solution: [[...shots, walkThrough('left', lane), walkTo(31)]] });
});

test('a robot that falls off the wrong end of the board can walk back', () => {
  const detour = [dropAt(11, area(2, 2, 21, 7)), walkTo(4), walkThrough('right', area(4, 14, 10, 22)), walkTo(6.6)];
  expectSolved({ ...strike, solution: [[...detour, ...route]] });
});
