import { CHAMBERS } from '@throughline/campaign';
import {
  addTimes,
  castRay,
  distance,
  facingVector,
  isAirtight,
  isSolidAt,
  sub,
  terrainOf,
  unit,
  vec,
} from '@throughline/sim';
import { expect, test } from 'vitest';
import { touchTarget } from './touch-aim.ts';

const landing = (grid, from, target) =>
  castRay(grid, [], { from, direction: unit(sub(target, from)), reach: Infinity }, isAirtight).point;

test('in every chamber, a touch just before or behind a portal wall shoots at that spot, from wherever it is in sight', () => {
  const misses = [];
  let shots = 0;
  for (const { id, level } of CHAMBERS) {
    const { grid, faces } = level;
    // A robot on every third metre of floor.
    const stands = faces.all
      .filter(({ facing }) => facing === 2)
      .flatMap(({ box, length }) =>
        Array.from({ length: length / 3 }, (_, step) => vec(box.left + 3 * step + 1, box.top + 0.6)),
      )
      .filter((at) => !isSolidAt(grid, at));
    for (const face of faces.all) {
      for (const { from, to } of face.surfaces.filter(({ material }) => material === 'panel')) {
        const spot = addTimes(face.from, face.tangent, (from + to) / 2);
        for (const stand of stands.filter((at) => distance(landing(grid, at, spot), spot) < 1e-6)) {
          for (const error of [-0.35, 0.35]) {
            const target = touchTarget(level, stand, addTimes(spot, facingVector(face.facing), error), 1);
            shots++;
            if (distance(landing(grid, stand, target), spot) > 0.5) misses.push({ id, spot, stand, error });
          }
        }
      }
    }
  }
  expect(shots).toBeGreaterThan(1000);
  expect(misses).toEqual([]);
});

test.each([
  ['in the open', vec(5, 3)],
  ['level with the robot, over a floor of panels', vec(5, 1.6)],
  ['nearer to metal than to a panel', vec(8.9, 1.3)],
])('a touch %s aims at the very point', (_, touched) => {
  const level = terrainOf(['XXXXXXXXXX', ...Array(4).fill('X........X'), '##########']);
  expect(touchTarget(level, vec(2, 1.6), touched, 1)).toEqual(touched);
});
