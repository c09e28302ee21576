import { expect, test } from 'vitest';
import { puzzle } from '../testing/puzzles.ts';
import { findSkip } from './skips.ts';

test('two robots finish Top shelf as it was released without its cube, and with no solution to start from', () => {
  const chamber = { id: 'top-shelf', level: puzzle('released/top-shelf'), solution: [[], []] };
  expect(findSkip(chamber, 'cube', { seed: 1, ticks: 120_000 })?.at(-1)).toMatch(/the level is solved$/);
});
