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

test.each([
  { room: 'attic', left: 1, right: 16, floor: 13 },
  { room: 'landing', left: 4, right: 31, floor: 7 },
])('no panel below the $room can be shot from it', (room) => {
  const lowest = portalsInSight(room).reduce((least, { y }) => Math.min(least, y), Infinity);
  expect(lowest).toBeCloseTo(room.floor);
});

test('a robot in the cellar can shoot its way back through the grating', () => {
  const above = portalsInSight({ left: 8, right: 10, floor: 1 }).filter(({ x, y }) => x > 7 && y > 7);
  expect(above).not.toEqual([]);
});
