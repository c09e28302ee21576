import { expect, test } from 'vitest';
import { seeded } from '../../../../packages/sim/src/testing/mayhem.ts';
import { Inventory } from './inventory.ts';

test('each id keeps its own row and tags, among so many that some share a hash', () => {
  const [inventory, random] = [new Inventory(), seeded(1)];
  const digits = () =>
    Math.floor(random() * 2 ** 31)
      .toString(36)
      .padStart(10, '0');
  const ids = Array.from({ length: 80_000 }, () => `0mjt1a2b3${digits()}${digits()}`);
  expect(ids.every((id, row) => inventory.rowOf(id) === row)).toBe(true);
  for (const tag of ['junk', 'x'.repeat(200), 'valued']) inventory.addTag(inventory.rowOf(ids[1023]), tag);
  expect([1023, 1024].map((row) => inventory.idAndTags(row))).toEqual([[ids[1023], 'junk', 'valued'], [ids[1024]]]);
  expect(ids.every((id, row) => inventory.rowOf(id) === row)).toBe(true);
});
