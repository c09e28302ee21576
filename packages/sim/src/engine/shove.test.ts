import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlineOf } from '../bodies/outline.ts';
import { ORDINARY } from '../level/surfaces.ts';
import { newWall } from '../level/wall.ts';
import { facingVector } from '../maths/facing.ts';
import { addTimes, distance, leftOf, vec, ZERO } from '../maths/vec.ts';
import { robotBody } from '../model/robot.ts';
import { solveShove } from './shove.ts';
import { solve } from './solver.ts';

const within = (least, most) => fc.integer({ min: 0, max: 1e6 }).map((share) => least + (share / 1e6) * (most - least));

const anyCase = fc.record({
  facing: fc.constantFrom(0, 2, 4, 6),
  side: fc.constantFrom(-1, 1),
  kind: fc.constantFrom('cube', 'cube', 'robot'),
  radius: fc.constantFrom(0.2, 0.4, 0.6, 0.8),
  mass: within(10, 150),
  friction: within(0, 1.1),
  overlap: within(-0.002, 0.017),
  speed: within(-3, 7),
  lead: within(-0.7, 0.2),
  wallAhead: within(0.05, 3),
});

function solveAt(solver, given, lastTouches = []) {
  const { facing, side, kind, radius, mass, friction, overlap, speed, lead, wallAhead } = given;
  const up = facingVector(facing);
  const at = (across, height, origin = vec(10, 10)) =>
    addTimes(addTimes(origin, leftOf(up), side * across), up, height);
  const bodyOf = (shape, size, across, pace, rest) => ({
    outline: outlineOf({ build: { ...robotBody(0, ZERO).build, kind: shape } }),
    ...{ radius: size, mass: 70, inertia: Infinity, friction: 0, backFriction: 0, restitution: 0, ...rest },
    ...{ position: at(across, size + 0.0055), angle: 0, velocity: at(pace, -1 / 3, ZERO), spin: 0, stoppedAt: null },
  });
  const cube = { mass, inertia: (2 * mass * radius ** 2) / 3, friction, backFriction: friction };
  const bodies = [
    bodyOf('robot', 0.6, -0.6, speed),
    bodyOf(kind, radius, radius - overlap, speed + lead, kind === 'cube' ? cube : { mass }),
  ];
  const wallOf = (key, ...ends) => newWall(key, ...(side > 0 ? ends : ends.reverse()), null, null);
  const far = 2 * radius + wallAhead;
  const walls = [wallOf(0, at(-5, 0), at(far, 0)), wallOf(1, at(far, 0), at(far, 5))];
  const nameOf = ({ solverBody, against }) => `${bodies.indexOf(solverBody)} on ${against.key ?? 'body'}`;
  const touches = solver({
    ...{ seconds: 1 / 60, slowestBounce: 1, solverBodies: bodies, cloneConstraints: [], jointConstraints: [] },
    mayTouch: () => true,
    wallsNear: () => walls,
    surfaceOf: () => ORDINARY,
    counts: () => true,
    lastForces: (pair) => lastTouches.find(({ name }) => name === nameOf(pair))?.forces ?? [],
  });
  return { bodies, touches: touches?.map((touch) => ({ ...touch, name: nameOf(touch) })) };
}

/** What planck's passes come to, given as many as they need: each solve starts from the forces of the last. */
function converged(given) {
  let result = solveAt(solve, given);
  for (let round = 0; round < 40; round++) result = solveAt(solve, given, result.touches);
  return result;
}

test('wherever a shove is solved directly it gives what the solver converges on, and elsewhere it changes nothing', () => {
  const solvedByKind = { cube: 0, robot: 0 };
  const agrees = (given) => {
    const quick = solveAt(solveShove, given);
    if (quick.touches === undefined) {
      expect(quick.bodies).toEqual(solveAt(() => null, given).bodies);
      return;
    }
    const full = converged(given);
    solvedByKind[given.kind]++;
    for (const [index, { position, velocity, spin }] of full.bodies.entries()) {
      expect(distance(velocity, quick.bodies[index].velocity)).toBeLessThan(1e-3);
      expect(Math.abs(spin)).toBeLessThan(1e-2);
      expect(distance(position, quick.bodies[index].position)).toBeLessThan(1e-3);
    }
    expect(quick.touches.map(({ name }) => name)).toEqual(full.touches.map(({ name }) => name));
    for (const [index, { normal }] of full.touches.entries()) {
      expect(distance(normal, quick.touches[index].normal)).toBeLessThan(1e-9);
    }
  };
  fc.assert(fc.property(anyCase, agrees), { numRuns: 400, unbiased: true });
  expect(Math.min(solvedByKind.cube, solvedByKind.robot)).toBeGreaterThan(30);
});
