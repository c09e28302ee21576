import { sub } from '@throughline/sim';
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
import { eventsOf, play } from '../../testing/play.ts';
import { waitForIt } from './wait-for-it.ts';

test('a robot that lets its own cube out reaches the launcher too late', () => {
  const hasty = [
    ...waitForIt.solution[0].slice(0, 6),
    grab('cube'),
    aim('left'),
    carryTo('cube', 3.3),
    pause(30),
    drop(),
    jumpAcross(8.2, 13),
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

test('a robot on the launcher can’t shoot a well’s floor, even from the top of a jump', () => {
  const shots = [vec(2.1, 2), vec(9.1, 2)].map((floor) => ({
    ...holdKeys(null, after(120)),
    pursue: ({ body }) => ({ look: sub(floor, body.position), jump: true, press: 'fireB' }),
  }));
  const fired = eventsOf(play({ ...waitForIt, solution: [[walkTo(28.6), ...shots]] }), 'shot');
  expect(fired).not.toHaveLength(0);
  expect(fired.filter(({ refused }) => !refused)).toEqual([]);
});
