import { expect, test } from 'vitest';
import {
  after,
  aim,
  carryTo,
  drop,
  fireAt,
  grab,
  holdKeys,
  isFasterThan,
  jumpAcross,
  pause,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import { play } from '../../testing/play.ts';
import { waitForIt } from './wait-for-it.ts';

test('a robot that lets its own cube out reaches the launcher too late', () => {
  const hasty = [
    jumpAcross(8.6, 4.5),
    walkTo(3),
    fireAt('b', vec(3, 13)),
    walkTo(5),
    fireAt('a', vec(3, 3)),
    grab('cube'),
    aim('left'),
    carryTo('cube', 3.3),
    pause(30),
    drop(),
    walkTo(18),
    waitUntil(isFasterThan('cube', 36)),
    { ...fireAt('b', vec(15, 11.6)), settleTicks: 0 },
    holdKeys('right', after(180)),
  ];
  const states = play({ ...waitForIt, solution: [hasty] });
  const radar = waitForIt.level.file.elements.findIndex(({ id }) => id === 'radar');
  expect(states.some(({ statuses }) => statuses[radar].on)).toBe(true);
  expect(states.at(-1).bodies[0].position.x).toBeGreaterThan(29);
  expect(Math.max(...states.map(({ bodies }) => bodies[0].position.y))).toBeLessThan(6);
});
