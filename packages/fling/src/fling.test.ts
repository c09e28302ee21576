import { expect, test } from 'vitest';
import { fling, readNumber } from './index.ts';

const DROP = { velocity: 0, height: 50, gravity: 9.81, efficiency: 100, mass: 70 };

test.each([
  [DROP, [3.19275, 31.3209, 31.3209, 34335, 34335]],
  [{ ...DROP, velocity: 5, height: 20, efficiency: 90 }, [1.57292, 20.4304, 18.3873, 14609, 11833.3]],
])('the worked example %#', (drop, figures) => {
  expect(Object.values(fling(drop)).map((figure) => Number(figure.toPrecision(6)))).toEqual(figures);
});

test('a jump takes longer, and arrives as fast as a dive', () => {
  const [up, down] = [fling({ ...DROP, velocity: -9.81 }), fling({ ...DROP, velocity: 9.81 })];
  expect(up.fallTime - down.fallTime).toBeCloseTo(2, 12);
  expect(up.entryVelocity).toBeCloseTo(down.entryVelocity, 12);
});

test('a pace multiplies the exit velocity, and leaves the fall and the energy alone', () => {
  const plain = fling(DROP);
  expect(fling({ ...DROP, pace: 0.25 })).toEqual({ ...plain, exitVelocity: plain.exitVelocity / 4 });
});

test('an entry that comes at a resting body at 5 m/s throws it out at 5 m/s', () => {
  expect(fling({ ...DROP, gravity: 0, portalVelocity: 5 })).toEqual({
    fallTime: 10,
    entryVelocity: 0,
    exitVelocity: 5,
    entryEnergy: 0,
    exitEnergy: 875,
  });
});

test.each([
  [5, { fallTime: 2, entryVelocity: 20, exitVelocity: 25 }],
  [-5, { fallTime: 3, entryVelocity: 30, exitVelocity: 25 }],
])('an entry that rises at %d m/s, 30 m below', (portalVelocity, figures) => {
  expect(fling({ ...DROP, height: 30, gravity: 10, portalVelocity })).toMatchObject(figures);
});

test('with no gravity a body coasts', () => {
  expect(fling({ ...DROP, gravity: 0, velocity: 10 })).toMatchObject({ fallTime: 5, exitVelocity: 10 });
});

test.each([
  [{ height: -1 }, 'height'],
  [{ gravity: 0 }, 'gravity'],
  [{ efficiency: 201 }, 'efficiency'],
  [{ mass: 0 }, 'mass'],
  [{ pace: 0.2 }, 'pace'],
  [{ pace: 5 }, 'pace'],
  [{ portalVelocity: Infinity }, 'portalVelocity'],
  [{ velocity: Number.NaN }, 'velocity'],
  [{ height: 1e300 }, 'height'],
])('%o is refused, and the error names the field', (change, field) => {
  expect(() => fling({ ...DROP, ...change })).toThrow(expect.objectContaining({ field }));
});

test.each([
  [' 50 ', 50],
  ['9,81', 9.81],
  ['0,125', 0.125],
  ['−5', -5],
  ['.5', 0.5],
  ['1e3', 1000],
])('%j is read as %d', (text, value) => {
  expect(readNumber(text)).toEqual({ value });
});

test.each([
  ['1,000', 'could mean 1000 or 1'],
  ['', 'is empty'],
  ['0x10', 'plain number'],
  ['5 m', 'plain number'],
  ['1e999', 'too large'],
])('%j is refused', (text, problem) => {
  expect(readNumber(text).problem).toContain(problem);
});

test.each([
  ['90%', '%', 90],
  ['45°', '°', 45],
  ['45 deg', '°', 45],
  ['50 m', 'm', 50],
  ['9,81 m/s^2', 'm/s²', 9.81],
  ['1 000', 'm', 1000],
  ['12\u202f345,678 kg', 'kg', 12345.678],
  ['50 km', 'm', undefined],
  ['50 m/s', 'm', undefined],
  ['m', 'm', undefined],
  ['1,000 m', 'm', undefined],
  ['1 5', 'm', undefined],
  ['1 0000', 'm', undefined],
])('%j in a field of %s is read as %s', (text, unit, value) => {
  expect(readNumber(text, unit).value).toBe(value);
});
