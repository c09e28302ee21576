import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_ROWS, packTable, tableOf, unpackTable } from './table.ts';

const [SMOOTH, PLAIN] = [true, false].map((isSmooth) => ({ isSmooth, period: 0 }));

test('a table is read back as it was, with its runs and its largest jumps', () => {
  const value = fc.oneof(fc.constant(0), fc.integer({ min: -2, max: 2 }), fc.constantFrom(-9_999_999, 9_999_999));
  fc.assert(
    fc.property(fc.array(value, { minLength: 1, maxLength: MAX_ROWS, size: 'max' }), (values) => {
      const table = tableOf([SMOOTH, PLAIN, SMOOTH], [values, values]);
      expect(unpackTable(table.columns, table.rows, packTable(table)).cells.join()).toBe(table.cells.join());
    }),
  );
});

test('a body at rest takes a few bytes a column, however long it rests', () => {
  expect(packTable(tableOf([SMOOTH, PLAIN], [Array(MAX_ROWS).fill(20)]))).toEqual(
    Uint8Array.of(77, 79, 0xd4, 4, 0xd8, 4),
  );
});

test.each([
  ['too few rows', [2], 'has no end'],
  ['a run past the last row', [6], 'longer than its column'],
  ['bytes left over', [4, 0], 'wrong length'],
  ['a code that never ends', [128, 128, 128, 128, 128, 0], 'has no end'],
  ['a place beyond any level', [0xfd, 0xff, 0xff, 0xff, 0x0f, 2], 'no sound place'],
  ['a run that drifts beyond any level', [0x81, 0x80, 0x80, 0x08, 2], 'no sound place'],
])('three rows are not read from %s', (_, bytes, cause) => {
  expect(() => unpackTable([SMOOTH], 3, Uint8Array.from(bytes))).toThrow(cause);
});
