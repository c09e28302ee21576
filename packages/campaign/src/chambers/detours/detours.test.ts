// Each chamber's obvious plan fails, so that its catch is needed.

import { expect, test } from 'vitest';
import { playSolution } from '../../play.ts';
import {
  area,
  briskly,
  dropAt,
  fireAt,
  grab,
  hasCrossed,
  holdKeys,
  isIn,
  isOn,
  jumpAcross,
  until,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import { fashionablyLate } from './fashionably-late.ts';
import { guestList } from './guest-list.ts';
import { inTheWash } from './in-the-wash.ts';
import { overshoot } from './overshoot.ts';
import { scenicRoute } from './scenic-route.ts';
import { slowCooker } from './slow-cooker.ts';

const opening = ({ solution }, goals) => solution[0].slice(0, goals);

const BRIDGE = area(32, 4, 38, 6);
const slowDown = [fireAt('b', vec(2, 14)), fireAt('a', vec(11, 19)), walkThrough('left', hasCrossed('me', 1))];

const raceToTheDoor = [holdKeys('left', isIn('me', area(6, 7, 9, 10.5))), walkTo(28.5)];

// Each plan gets as far as its last goal, and no further.
test.each([
  ['a race with the ball', scenicRoute, [briskly(until(isOn('starter'), walkTo(30))), ...raceToTheDoor]],
  [
    'a ball that goes round in a circle',
    scenicRoute,
    [
      ...opening(scenicRoute, 2),
      fireAt('b', vec(2, 4.3)),
      walkTo(30),
      waitUntil(hasCrossed('ball', 2)),
      ...raceToTheDoor,
    ],
  ],
  [
    'a pair on the near side of the fizzler',
    guestList,
    [fireAt('a', vec(9, 5)), fireAt('b', vec(20, 13)), waitUntil(isOn('eye')), walkTo(32.5)],
  ],
  [
    'a jump with no crate to land on',
    inTheWash,
    [
      fireAt('a', vec(2, 6)),
      fireAt('b', vec(11, 13)),
      walkThrough('left', hasCrossed('me', 1)),
      walkTo(9.8),
      jumpAcross(12, 23),
    ],
  ],
  ['a fall at the usual pace', fashionablyLate, [jumpAcross(7.5, 12), walkTo(33), dropAt(36, BRIDGE)]],
  ['a fall with a plain cube', fashionablyLate, [grab('cube'), walkTo(33), dropAt(36, BRIDGE)]],
  ['a slow robot’s run for the door', fashionablyLate, [...slowDown, walkTo(33)]],
  [
    'an endless fall that is let out from the kitchen',
    slowCooker,
    [fireAt('b', vec(6, 5)), fireAt('a', vec(6, 2)), walkTo(16.4), fireAt('b', vec(2, 12))],
  ],
  [
    'a way up to the gallery by the floor',
    slowCooker,
    [
      fireAt('a', vec(18.2, 14)),
      fireAt('b', vec(9, 2)),
      dropAt(9, area(17, 7, 22, 9)),
      walkTo(17.1),
      fireAt('a', vec(6, 5)),
    ],
  ],
  [
    'a drop from the ceiling over the acid',
    overshoot,
    [
      walkTo(17),
      fireAt('b', vec(23, 9)),
      fireAt('a', vec(14, 4)),
      dropAt(14, hasCrossed('me', 1)),
      holdKeys('right', isIn('me', area(29.5, 4, 31, 7))),
    ],
  ],
])('%s is not enough', (_, chamber, plan) => {
  const { stuck } = playSolution({ ...chamber, solution: [plan] });
  expect(stuck).toEqual([expect.stringContaining(`stuck at goal ${plan.length},`)]);
});
