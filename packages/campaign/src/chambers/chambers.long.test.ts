import { describe, test } from 'vitest';
import { playersOf } from '../chamber.ts';
import { lateBy } from '../testing/play.ts';
import { expectNoLoneRoute, expectSolved, expectSolvedWithJitter } from '../testing/soundness.ts';
import { CHAMBERS } from './index.ts';

describe.each(CHAMBERS)('$id', (chamber) => {
  test('is solved with a person’s aim and timing, many times over', () => expectSolvedWithJitter(chamber, 40));

  if (playersOf(chamber) === 1) return;

  test.each([6, 30])('is solved when each pilot sees its partner %i ticks late', (ticks) => {
    expectSolved(chamber, lateBy(ticks));
  });

  test('is not finished by a brief lone player with seed 2', () =>
    expectNoLoneRoute(chamber, { seed: 2, ticks: 6000 }));

  test.each([3, 4])('is not finished by a patient lone player with seed %i', (seed) => {
    expectNoLoneRoute(chamber, { seed, ticks: 250_000 });
  });
});
