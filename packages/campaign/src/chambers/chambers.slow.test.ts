// tests/cli/check.test.ts adds each half of a solution alone, and the lone player's seed 1.

import { test } from 'vitest';
import { expectNoLoneRoute } from '../testing/soundness.ts';
import { CHAMBERS } from './index.ts';

test.each(CHAMBERS)('$id is not finished by a brief lone player', (chamber) =>
  expectNoLoneRoute(chamber, { seed: 2, ticks: 6000 }),
);
