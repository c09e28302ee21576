import { bodyOf, direction, previewShots, sceneOf, startState, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { afterYou } from './after-you.ts';

/** Every point at which a robot on a floor could open a portal, with both trapdoors open. */
function portalsInSight({ left, right, floor }) {
  const state = startState(afterYou.level, [0]);
  state.statuses = state.statuses.map((status) => (status && 'shut' in status ? { shut: 0 } : status));
  const points = [];
  for (let x = left + 0.6; x < right; x += 0.25) {
    bodyOf(state, 0).position = vec(x, floor + 0.6);
    const scene = sceneOf(afterYou.level, state);
    for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 256) {
      const [landing] = previewShots(afterYou.level, { ...scene, robots: [{ seat: 0, aim: direction(angle) }] }, 0);
      if ('placement' in landing) points.push(landing.to);
    }
  }
  return points;
}

test('no panel below the attic can be shot from its plate or the flue’s grating', () => {
  const heights = portalsInSight({ left: 2, right: 10, floor: 14 }).map(({ y }) => y);
  expect(Math.min(...heights)).toBeCloseTo(14, 0);
});

test('no panel in the cellar can be shot from the landing', () => {
  const heights = portalsInSight({ left: 8, right: 32, floor: 8 }).map(({ y }) => y);
  expect(Math.min(...heights)).toBeCloseTo(8);
});

test('from the cellar, a robot can shoot into the attic but not the landing', () => {
  const above = portalsInSight({ left: 3, right: 30, floor: 2 }).filter(({ y }) => y > 7);
  expect(above).not.toEqual([]);
  expect(above.filter(({ x, y }) => x > 8 || y < 14)).toEqual([]);
});
