import { expect, test } from 'vitest';
import { alongArc, arcOf, exitAt, formatFigure, terminalSpeed } from './index.ts';

const launch = (angle, height = 0, speed = 20, gravity = 10) => ({
  exit: exitAt(angle, height, Math.sin),
  speed,
  gravity,
});

test.each([
  [45, 0, { apex: 10, range: 40, flightTime: 2 * Math.SQRT2 }],
  [30, 0, { apex: 5, range: 20 * Math.sqrt(3), flightTime: 2 }],
  [30, 15, { apex: 5, range: 30 * Math.sqrt(3), flightTime: 3 }],
  [0, 45, { apex: 0, range: 60, flightTime: 3 }],
  [0, 0, { apex: 0, range: 0, flightTime: 0 }],
])('20 m/s at %d degrees from %d m up', (angle, height, expected) => {
  const arc = arcOf(launch(angle, height));
  for (const [figure, value] of Object.entries(expected)) expect(arc[figure]).toBeCloseTo(value, 12);
});

test('straight up has no range at all', () => {
  expect(arcOf(launch(90))).toEqual({ apex: 20, range: 0, flightTime: 4 });
});

test('the path ends on the landing level, having kept its energy', () => {
  const { y, speed } = alongArc(launch(30, 15), arcOf(launch(30, 15)).flightTime);
  expect(y).toBeCloseTo(-15, 12);
  expect(speed ** 2).toBeCloseTo(20 ** 2 + 2 * 10 * 15, 10);
});

test.each([
  [[91], 'angle'],
  [[-1], 'angle'],
  [[45, -1], 'exitHeight'],
  [[45, 0, 20, 0], 'gravity'],
  [[0, 0, 20, 0], 'gravity'],
  [[45, 0, 1e12, 1e-300], 'gravity'],
])('the launch %j is refused, and the error names %s', (values, field) => {
  expect(() => arcOf(launch(...values))).toThrow(expect.objectContaining({ field }));
});

test('at the terminal speed, drag balances weight', () => {
  expect(terminalSpeed({ linear: 0, quadratic: 0.28 }, 70, 10)).toBeCloseTo(50, 12);
  expect(terminalSpeed({ linear: 14, quadratic: 0 }, 70, 10)).toBeCloseTo(50, 12);
  expect(terminalSpeed({ linear: 4, quadratic: 0.2 }, 70, 10)).toBeCloseTo(50, 12);
  expect(terminalSpeed({ linear: 0, quadratic: 0 }, 70, 10)).toBe(Infinity);
  expect(terminalSpeed({ linear: 0, quadratic: 1 }, 70, 0)).toBe(0);
});

test.each([
  [34335, '34335.0'],
  [42_500_049, '42500000'],
  [-0, '0.00000'],
  [0.000123456789, '0.000123457'],
  [1.5e-9, '1.50000e-9'],
  [2e30, '2.00000e+30'],
])('%d is written %s', (value, text) => {
  expect(formatFigure(value)).toBe(text);
});
