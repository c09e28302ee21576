import { expect, test } from 'vitest';
import { playersOf } from '../chamber.ts';
import { CHAMBERS } from '../chambers/index.ts';
import { puzzle, puzzlesIn } from '../testing/puzzles.ts';
import { isSolvedAlone } from '../testing/soundness.ts';
import { LONE_TICKS } from './explore.ts';

const BUDGET = { seed: 1, ticks: LONE_TICKS };

const PUZZLES = [...puzzlesIn('tuned'), ...puzzlesIn('unseen'), 'released/pass-it-on', 'released/compound-interest'];

test.each(PUZZLES)('the lone player finishes %s', (name) => {
  expect(isSolvedAlone(puzzle(name), BUDGET)).toBe(true);
});

test('the lone player finishes four in five of the solo chambers', () => {
  const solo = CHAMBERS.filter((chamber) => playersOf(chamber) === 1);
  const missed = solo.filter(({ level }) => !isSolvedAlone(level, BUDGET)).map(({ id }) => id);
  expect(missed.length, `it misses ${missed.join(', ')}`).toBeLessThanOrEqual(solo.length / 5);
});
