import { describe, expect, test } from 'vitest';
import { playersOf } from '../chamber.ts';
import { findDeadEnds } from '../lone/dead-ends.ts';
import { LONE_TICKS } from '../lone/explore.ts';
import { findSkip } from '../lone/skips.ts';
import { lateBy } from '../testing/play.ts';
import { expectNoLoneRoute, expectSolved, expectSolvedWithJitter } from '../testing/soundness.ts';
import { CHAMBERS } from './index.ts';

/** As in `npm run chamber -- ID --search`, which prints what these find. */
const BUDGET = { seed: 1, ticks: 60_000 };

describe.each(CHAMBERS)('$id', (chamber) => {
  test('is solved with a person’s aim and timing, many times over', () => expectSolvedWithJitter(chamber, 40));

  test('has no dead end that the search finds', () => expect(findDeadEnds(chamber, BUDGET)).toEqual([]));

  test.each(chamber.keyElements ?? [])('is not finished without %s', (id) => {
    expect(findSkip(chamber, id, BUDGET)).toBeNull();
  });

  if (playersOf(chamber) === 1) return;

  test.each([6, 30])('is solved when each pilot sees its partner %i ticks late', (ticks) => {
    expectSolved(chamber, lateBy(ticks));
  });

  test('is not finished by the lone player', () => expectNoLoneRoute(chamber, { seed: 1, ticks: LONE_TICKS }));
});
