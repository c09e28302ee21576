import { expect, test, vi } from 'vitest';
import { sin } from '../maths/exact.ts';
import { Bench, cube, room } from '../testing/bench.ts';
import { PROBE_ANGLE, World } from './planck.ts';
import { solve } from './solver.ts';

test('planck turns bodies with our sine, and Math has its own back', () => {
  const body = new World().createBody({ angle: PROBE_ANGLE });
  expect(body.getTransform().q.s).toBe(sin(PROBE_ANGLE));
  expect(Math.sin(PROBE_ANGLE)).not.toBe(sin(PROBE_ANGLE));
});

test('the start-up check refuses a planck that kept the engine’s sine', async () => {
  vi.doMock('planck', async (original) => ({
    ...(await original()),
    Rot: class {
      s = Math.sin(PROBE_ANGLE) + 1e-9;
    },
  }));
  // With a query, the file is loaded again, and by Vitest, whose mocks Node's own loader doesn't see.
  await expect(import('./planck.ts?again')).rejects.toThrow('planck was loaded before the simulation');
  vi.doUnmock('planck');
});

test('a throw in the middle of a solve leaves the next one unharmed', () => {
  const settle = () => new Bench(room(6, 4), [cube(3, 2, { angle: 20 })]).run(60).state;
  const before = settle();
  const outline = {
    corners: [
      { x: 1, y: -1 },
      { x: 1, y: 1 },
      { x: -1, y: 0 },
    ],
    reach: 2,
  };
  outline.insets = outline.corners;
  outline.normals = [
    { x: 1, y: 0 },
    { x: -0.447, y: 0.894 },
    { x: -0.447, y: -0.894 },
  ];
  const still = { position: { x: 0, y: 0 }, velocity: { x: 0, y: 0 }, angle: 0, spin: 0 };
  const solverBodies = [0, 1].map(() => ({
    ...still,
    outline,
    radius: 1,
    mass: 1,
    inertia: 1,
    friction: 0,
    restitution: 0,
  }));
  const counts = () => {
    throw new Error('planted');
  };
  expect(() =>
    solve({
      seconds: 0.01,
      slowestBounce: 1,
      solverBodies,
      cloneConstraints: [],
      jointConstraints: [],
      mayTouch: () => true,
      wallsNear: () => [],
      counts,
    }),
  ).toThrow('planted');
  expect(settle()).toEqual(before);
});
