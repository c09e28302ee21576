// The obvious plan in each chamber, and how it fails.

import { bodyOf } from '@throughline/sim';
import { expect, test } from 'vitest';
import {
  after,
  area,
  dropAt,
  fireAt,
  hasCrossed,
  holdKeys,
  isIn,
  isOn,
  isStanding,
  jumpAcross,
  pause,
  vec,
  walkThrough,
  walkTo,
} from '../../script.ts';
import { play } from '../../testing/play.ts';
import { fastFriends } from './fast-friends.ts';
import { giveAndTake } from './give-and-take.ts';
import { goingDown } from './going-down.ts';
import { stillWaters } from './still-waters.ts';
import { upwardlyMobile } from './upwardly-mobile.ts';

/** Where a seat's robot is in each state, if the seats follow these parts. */
const pathOf = (chamber, seat, ...solution) => play({ ...chamber, solution }).map((state) => bodyOf(state, seat));

const most = (path, axis) => Math.max(...path.map(({ position }) => position[axis]));

test('in Fast friends, the bridge is gone before an ordinary runner is half way over', () => {
  const faller = [pause(240), dropAt(10, area(2, 2, 34, 5))];
  const runner = [jumpAcross(8.4, 13), holdKeys(null, isOn('well')), holdKeys('right', after(300))];
  const path = pathOf(fastFriends, 0, runner, faller);
  const upstairs = path.filter(({ position }) => position.y > 14);
  expect(most(upstairs, 'x')).toBeGreaterThan(17);
  expect(most(upstairs, 'x')).toBeLessThan(24);
});

test.each([6, 9, 12, 15])('in Still waters, a robot that jumps after a run of %i ticks is slowed', (ticks) => {
  const run = [holdKeys('right', after(ticks)), holdKeys('right', after(300), { jump: true })];
  expect(pathOf(stillWaters, 0, run).at(-1).pace).toBe(0.25);
});

test('in Give and take, a fall through one pair ends after a lap', () => {
  const fall = [fireAt('b', vec(7, 10)), fireAt('a', vec(7, 2)), dropAt(7, hasCrossed('me', 1))];
  expect(pathOf(giveAndTake, 0, fall).at(-1)).toMatchObject({
    crossings: 1,
    pace: 0.25,
    position: { y: expect.closeTo(2.6, 1) },
  });
});

test('in Going down, a slow robot misses the landing', () => {
  const slowDown = [fireAt('a', vec(2, 15)), fireAt('b', vec(22, 15)), walkThrough('left', hasCrossed('me', 1))];
  const fall = [dropAt(13.9, isIn('me', area(13, 9, 15, 13))), holdKeys('right', isStanding('me'))];
  const below = pathOf(goingDown, 0, [...slowDown, ...fall]).filter(({ position }) => position.y < 9);
  expect(most(below, 'x')).toBeGreaterThan(15.5);
  expect(most(below, 'x')).toBeLessThan(17);
});

test('in Upwardly mobile, an ordinary jump from the top of the lift’s rise falls short', () => {
  const jump = [
    walkTo(22),
    holdKeys(null, isIn('me', area(20, 7.3, 24, 9))),
    holdKeys(null, after(60), { jump: true }),
  ];
  const path = pathOf(upwardlyMobile, 1, [pause(240), walkTo(8.5)], jump);
  expect(most(path, 'y')).toBeGreaterThan(9.5);
  expect(most(path, 'y')).toBeLessThan(11);
});
