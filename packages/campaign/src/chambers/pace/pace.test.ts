// The obvious plan in each chamber, and how it fails.

import { bodyOf } from '@throughline/sim';
import { expect, test } from 'vitest';
import {
  after,
  area,
  briskly,
  dropAt,
  fireAt,
  hasCrossed,
  holdKeys,
  isIn,
  isOn,
  isPowered,
  isStanding,
  jumpAcross,
  jumpOnto,
  not,
  partnerIsIn,
  pause,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import { play } from '../../testing/play.ts';
import { coolingOff } from './cooling-off.ts';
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

/** In Cooling off, holds the near plate for a jumper, and sets off from it `late` ticks after the first beam is passed. */
const workPlate = (late) => [
  walkTo(7.5),
  briskly(waitUntil(partnerIsIn(area(15.2, 2, 32, 10)))),
  pause(late),
  walkTo(9.5),
];

const runUp = [
  walkTo(13.3),
  waitUntil(not(isPowered('first-beam'))),
  holdKeys('right', isIn('me', area(13.8, 6, 19, 10))),
];

test('in Cooling off, a slow robot need not brake for a partner who is a third of a second late', () => {
  const slowDown = [fireAt('a', vec(2, 7)), fireAt('b', vec(11.5, 13)), walkThrough('left', hasCrossed('me', 1))];
  const jump = [waitUntil(isStanding('me')), ...runUp, holdKeys('right', after(260), { jump: true })];
  const partner = [walkTo(9.2), waitUntil(partnerIsIn(area(13, 6, 14, 8))), pause(120), ...workPlate(20)];
  expect(most(pathOf(coolingOff, 0, [...slowDown, ...jump], partner), 'x')).toBeGreaterThan(20);
});

test('in Cooling off, an ordinary jump is over before the second beam is out', () => {
  const jump = [
    holdKeys('right', isIn('me', area(17, 2, 19, 10)), { jump: true }),
    holdKeys(null, not(isPowered('second-beam')), { jump: true }),
    holdKeys('right', after(30)),
  ];
  const path = pathOf(coolingOff, 1, workPlate(0), [...runUp, ...jump]);
  expect(most(path, 'x')).toBeGreaterThan(17);
  expect(most(path, 'x')).toBeLessThan(19);
});

test('in Still waters, a slow robot can’t hop along the belt', () => {
  const cross = [dropAt(8, hasCrossed('me', 1)), walkTo(21.3), jumpOnto(vec(22.5, 7)), dropAt(28, area(23, 2, 40, 4))];
  const path = pathOf(stillWaters, 0, [...cross, holdKeys('right', after(590), { jump: true })]);
  expect(most(path, 'x')).toBeGreaterThan(30);
  expect(most(path, 'x')).toBeLessThan(36);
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
