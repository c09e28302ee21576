import { vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { liftsOf } from './tag-rows.ts';

const lifts = (...places) =>
  liftsOf(places.map(([x, y]) => ({ at: vec(x, y), width: 2 }))).map((lift) => Number(lift.toFixed(2)));

test('tags that would hide each other stack up, and the rest stay', () => {
  expect(lifts([0, 0], [1, 0], [0.5, 0], [9, 0])).toEqual([0, 0.7, 1.4, 0]);
  expect(lifts([0, 0], [0, 2], [0, -2])).toEqual([0, 0, 0]);
});

test('a tag slides up as its robot comes near', () => {
  expect([2.4, 2.2, 2].map((x) => lifts([0, 0], [x, 0])[1])).toEqual([0, 0.35, 0.7]);
});
