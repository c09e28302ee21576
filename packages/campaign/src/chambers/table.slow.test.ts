import { expect, test } from 'vitest';
import { tableOf } from '../testing/table.ts';
import { CHAPTERS } from './index.ts';

test('the table of chambers is current (`npm run chambers` writes it)', async () => {
  await expect(tableOf(CHAPTERS)).toMatchFileSnapshot('../../../../docs/chamber-table.md');
});
