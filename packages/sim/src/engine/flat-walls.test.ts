import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlineOf } from '../bodies/outline.ts';
import { ORDINARY } from '../level/surfaces.ts';
import { facingVector } from '../maths/facing.ts';
import { addTimes, distance, leftOf, times, vec, ZERO } from '../maths/vec.ts';
import { robotBody } from '../model/robot.ts';
import { solveOnFlatWalls } from './flat-walls.ts';
import { solve } from './solver.ts';

const CENTRE = vec(10, 10);

const within = (least, most) => fc.integer({ min: 0, max: 1e6 }).map((share) => least + (share / 1e6) * (most - least));

/** Most walls are about as far from a side as the solver's thresholds, and some end beside it. */
const anyWall = fc.record({
  facing: fc.integer({ min: 0, max: 7 }),
  gap: fc.oneof(within(-0.008, 0.015), within(0, 0.4)),
  back: within(-0.3, 4),
  on: within(0.31, 4),
  drift: fc.option(fc.record({ x: within(-4, 4), y: within(-4, 4) }), { freq: 2 }),
});

const anyCase = fc.record({
  radius: fc.constantFrom(0.15, 0.6, 1.2),
  velocity: fc.record({ x: within(-9, 9), y: within(-9, 9) }),
  walls: fc.array(anyWall, { minLength: 1, maxLength: 3 }),
});

function solved(solver, { radius, velocity, walls }) {
  const body = {
    outline: outlineOf(robotBody(0, ZERO)),
    ...{ radius, mass: 70, inertia: Infinity, friction: 0, backFriction: 0, restitution: 0 },
    ...{ position: CENTRE, angle: 0, velocity: vec(velocity.x, velocity.y), spin: 0, stoppedAt: null },
  };
  const placed = walls.map(({ facing, gap, back, on, drift }, key) => {
    const [foot, along] = [addTimes(CENTRE, facingVector(facing), -radius - gap), leftOf(facingVector(facing))];
    return {
      key,
      from: addTimes(foot, times(along, -1), back),
      to: addTimes(foot, along, on),
      before: null,
      after: null,
      velocity: drift ? vec(drift.x, drift.y) : undefined,
    };
  });
  const touches = solver({
    ...{ seconds: 1 / 60, slowestBounce: 1, solverBodies: [body], cloneConstraints: [], jointConstraints: [] },
    wallsNear: () => placed,
    surfaceOf: () => ORDINARY,
    counts: () => true,
    lastForces: () => [],
  });
  return { body, touches };
}

test('wherever the short cut applies it gives what the solver does, and elsewhere it changes nothing', () => {
  const byTouches = [0, 0, 0];
  const agrees = (given) => {
    const quick = solved(solveOnFlatWalls, given);
    if (quick.touches === null) {
      expect(quick.body).toMatchObject({ position: CENTRE, velocity: { ...given.velocity } });
      return;
    }
    const full = solved(solve, given);
    byTouches[quick.touches.length]++;
    expect(distance(quick.body.position, full.body.position)).toBeLessThan(1e-12);
    expect(distance(quick.body.velocity, full.body.velocity)).toBeLessThan(1e-12);
    expect(quick.touches.map(({ against }) => against.key)).toEqual(full.touches.map(({ against }) => against.key));
    for (const [index, { normal }] of full.touches.entries()) {
      expect(distance(normal, quick.touches[index].normal)).toBeLessThan(1e-12);
    }
  };
  fc.assert(fc.property(anyCase, agrees), { numRuns: 6000, unbiased: true });
  expect(Math.min(...byTouches)).toBeGreaterThan(5);
});
