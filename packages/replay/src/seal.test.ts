import { expect, test } from 'vitest';
import { Replay, seal, verify } from './index.ts';
import { recordHall } from './testing/record.ts';

const { bytes, pieces, writesBy } = recordHall(700);
const lengthOf = (count) => Buffer.concat(pieces.slice(0, count)).length;

test.each([
  ['after a whole stretch', lengthOf(writesBy[600]), 600],
  ['between frames and scenes', lengthOf(writesBy[600] - 1), 300],
  ['inside a block', lengthOf(writesBy[600]) - 5, 300],
])('a recording that is read %s seals into a file that verifies', (_, length, ticks) => {
  expect(verify(new Replay(seal(bytes.subarray(0, length))))).toMatchObject({ verified: true, ticks });
});

test('sealing leaves a complete file alone, and hides no damage', () => {
  const damaged = Uint8Array.from(bytes);
  damaged[lengthOf(writesBy[600]) - 5] ^= 1;
  for (const file of [bytes, damaged, bytes.subarray(0, lengthOf(2))]) expect(seal(file)).toBe(file);
});
