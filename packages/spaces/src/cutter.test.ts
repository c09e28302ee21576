import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cutter } from './cutter.ts';
import { clipAll, cornersOf, signedArea } from './polygon.ts';

test('one cutter, used over and over, leaves the same area as clipping afresh', () => {
  const [cutter, number] = [new Cutter(), fc.integer({ min: -9, max: 9 })];
  fc.assert(
    fc.property(fc.array(fc.record({ x: number, y: number, offset: number }), { maxLength: 4 }), (lines) => {
      cutter.takeSquare({ a: 6, b: 0, c: 0, d: 4, e: 1, f: 0 });
      for (const line of lines) cutter.cut(line);
      const { places, length } = cutter;
      const corners = Array.from({ length: length / 2 }, (_, at) => ({ x: places[2 * at], y: places[2 * at + 1] }));
      const expected = clipAll(cornersOf({ left: -2, bottom: -2, right: 4, top: 2 }), lines);
      expect(signedArea(corners)).toBeCloseTo(signedArea(expected), 9);
    }),
  );
});
