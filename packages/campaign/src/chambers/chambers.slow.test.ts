// The checks that play every chamber many times. tests/cli/campaign.slow.test.ts adds each half of a solution alone, and
// chambers.long.test.ts more seeds and longer searches.

import { describe, test } from 'vitest';
import { playersOf } from '../chamber.ts';
import { lateBy } from '../testing/play.ts';
import { expectNoLoneRoute, expectSolved, expectSolvedWithJitter } from '../testing/soundness.ts';
import { CHAMBERS, CO_OP_CHAMBERS } from './index.ts';

/** The chambers share a fixed effort, so that a new one adds nothing to this test's time. It finds only plain faults. */
const BRIEF_TICKS = Math.floor(180_000 / CO_OP_CHAMBERS.length);

describe.each(CHAMBERS)('$id', (chamber) => {
  test('is solved with a person’s aim and timing', () => expectSolvedWithJitter(chamber, 1));

  if (playersOf(chamber) === 1) return;

  test('is solved when each pilot sees its partner 250 ms late', () => void expectSolved(chamber, lateBy(15)));

  test('is not finished by a brief lone player', () => expectNoLoneRoute(chamber, { seed: 1, ticks: BRIEF_TICKS }));
});
