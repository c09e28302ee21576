import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arcOf, exitAt, fling, gravityBeyond, heightForExitSpeed, heightForGap } from './index.ts';

const RELEASE = { velocity: 0, gravity: 9.81, efficiency: 100, mass: 70 };
const exit = (angle, height = 0) => exitAt(angle, height, Math.sin);
const within = (min, max) => fc.double({ min, max, noNaN: true });

test('each inverse gives back the height that a drop was from', () => {
  const drops = fc.record({
    velocity: within(-50, 50),
    height: within(0.1, 1000),
    gravity: within(1, 20),
    efficiency: within(1, 200),
    mass: within(0.1, 500),
    pace: within(0.25, 4),
    portalVelocity: within(-10, 10),
  });
  fc.assert(
    fc.property(drops, within(1, 89), within(0, 100), (drop, angle, exitHeight) => {
      const speed = fling(drop).exitVelocity;
      const { range } = arcOf({ exit: exit(angle, exitHeight), speed, gravity: gravityBeyond(drop) });
      expect(heightForExitSpeed(drop, speed) / drop.height).toBeCloseTo(1, 9);
      expect(heightForGap(drop, exit(angle, exitHeight), range) / drop.height).toBeCloseTo(1, 9);
    }),
  );
});

test('at 45 degrees a drop clears twice its height, under any gravity', () => {
  for (const gravity of [1.62, 20]) expect(heightForGap({ ...RELEASE, gravity }, exit(45), 30)).toBeCloseTo(15, 12);
});

test('what the initial velocity does alone takes no height', () => {
  expect(heightForGap({ ...RELEASE, velocity: 50 }, exit(45), 30)).toBe(0);
  expect(heightForExitSpeed({ ...RELEASE, velocity: 3, efficiency: 110 }, 3.3)).toBeCloseTo(0, 12);
});

test.each([
  [{ velocity: -10 }, 5, 'exitSpeed', 'at least 10.0000 m/s'],
  [{}, -1, 'exitSpeed', '0 or more'],
  [{}, 1e9, 'exitSpeed', 'out of reach'],
  [{ efficiency: 0 }, 5, 'efficiency', 'above 0'],
  [{ gravity: 0, velocity: 1 }, 5, 'gravity', 'above 0'],
  [{ mass: -1 }, 5, 'mass', 'above 0'],
])('with %o no height gives %d m/s', (change, speed, field, words) => {
  expect(() => heightForExitSpeed({ ...RELEASE, ...change }, speed)).toThrow(
    expect.objectContaining({ field, message: expect.stringContaining(words) }),
  );
});

test.each([
  [{}, exit(90), 10, 'angle'],
  [{}, exit(0), 10, 'exitHeight'],
  [{}, exit(45), 0, 'gap'],
  [{ efficiency: 1e-9 }, exit(45), 10, 'gap'],
  [{ efficiency: 0 }, exit(45), 10, 'efficiency'],
  [{ gravity: -1 }, exit(45), 10, 'gravity'],
])('with %o and %o no height clears %d m', (change, far, gap, field) => {
  expect(() => heightForGap({ ...RELEASE, ...change }, far, gap)).toThrow(expect.objectContaining({ field }));
});
