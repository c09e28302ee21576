import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clipper } from './clipper.ts';
import { clipAll, cornersOf, signedArea } from './polygon.ts';

test('one cutter, used over and over, leaves the same area as clipping afresh', () => {
  const [clipper, number] = [new Clipper(), fc.integer({ min: -9, max: 9 })];
  fc.assert(
    fc.property(fc.array(fc.record({ x: number, y: number, offset: number }), { maxLength: 4 }), (lines) => {
      clipper.takeSquare({ a: 6, b: 0, c: 0, d: 4, e: 1, f: 0 });
      for (const line of lines) clipper.cut(line);
      const { coordinates, length } = clipper;
      const corners = Array.from({ length: length / 2 }, (_, at) => ({
        x: coordinates[2 * at],
        y: coordinates[2 * at + 1],
      }));
      const expected = clipAll(cornersOf({ left: -2, bottom: -2, right: 4, top: 2 }), lines);
      expect(signedArea(corners)).toBeCloseTo(signedArea(expected), 9);
    }),
  );
});
