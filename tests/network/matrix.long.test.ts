import { CO_OP_CHAMBERS } from '@throughline/campaign';
import { describe, test } from 'vitest';
import { ALL_LINKS, expectSolvedInStep } from './play-over.ts';

describe.each(CO_OP_CHAMBERS)('$id', (chamber) => {
  test.each(ALL_LINKS)('is solved on link %s, with its stalls in three different places', (link) => {
    for (const seed of typeof link === 'number' ? [1] : [1, 2, 3]) expectSolvedInStep(chamber, link, seed);
  });
});
