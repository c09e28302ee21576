import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, power, sin } from './exact.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });

test('sine and cosine agree with the engine to rounding', () => {
  fc.assert(
    fc.property(between(-100, 100), (angle) => {
      expect(sin(angle)).toBeCloseTo(Math.sin(angle), 14);
      expect(cos(angle)).toBeCloseTo(Math.cos(angle), 14);
    }),
  );
});

test('atan2 agrees with the engine in every quadrant', () => {
  for (let angle = -3.14; angle < 3.14; angle += 0.01) {
    expect(atan2(3 * Math.sin(angle), 3 * Math.cos(angle))).toBeCloseTo(angle, 14);
  }
});

test('atan2 gives one answer for both zeros', () => {
  expect(atan2(-0, -1)).toBe(atan2(0, -1));
});

test('power agrees with the engine', () => {
  fc.assert(
    fc.property(between(1e-9, 1), between(0, 1), (base, exponent) => {
      expect(power(base, exponent)).toBeCloseTo(base ** exponent, 12);
    }),
  );
  expect(power(0, 1 / 60)).toBe(0);
});
