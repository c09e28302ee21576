import { expect, test } from 'vitest';
import { table } from './table.ts';

test('a table can have more rows than a call can have arguments', () => {
  const rows = [...Array(200_000).fill(['1']), ['100']];
  expect(table(rows, () => true).slice(-8)).toBe('  1\n100\n');
});
