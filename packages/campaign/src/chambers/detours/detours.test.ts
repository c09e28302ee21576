// Each chamber's obvious plan fails, so that its catch is needed.

import { expect, test } from 'vitest';
import { playSolution } from '../../play.ts';
import {
  area,
  carryTo,
  drop,
  dropAt,
  fireAt,
  grab,
  hasCrossed,
  holdKeys,
  isFasterThan,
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

// A pilot's aim at a point never settles in so fast a fall, so this shot is level, and taken near the ceiling.
const fireFromTheLoop = {
  ...fireAt('b', vec(2, 11)),
  pursue: ({ body }) => ({ look: vec(-1, 0), press: body.position.y > 10.8 ? 'fireB' : undefined }),
  settleTicks: 0,
};

// Each plan gets as far as its last goal, and no further.
test.each([
  [
    'a cube that is dropped straight in',
    scenicRoute,
    [...opening(scenicRoute, 4), carryTo('cube', 11), until(hasCrossed('cube', 1), drop()), waitUntil(isOn('plate'))],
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
    'a robot that flings itself in place of the cube',
    slowCooker,
    [
      fireAt('b', vec(4, 12)),
      fireAt('a', vec(4, 4)),
      dropAt(4, isFasterThan('me', 36)),
      fireFromTheLoop,
      holdKeys(null, isIn('me', area(30, 4, 37, 12))),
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
