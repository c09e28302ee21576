// Each chamber's obvious plan fails, so that its catch is needed.

import { expect, test } from 'vitest';
import { playSolution } from '../../play.ts';
import {
  area,
  briskly,
  carryTo,
  drop,
  dropAt,
  fireAt,
  hasCrossed,
  isOn,
  jumpAcross,
  jumpOnto,
  press,
  until,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import { fashionablyLate } from './fashionably-late.ts';
import { guestList } from './guest-list.ts';
import { inTheWash } from './in-the-wash.ts';
import { onTheSlant } from './on-the-slant.ts';

const opening = ({ solution }, goals) => solution[0].slice(0, goals);

// Each plan gets as far as its last goal, and no further.
test.each([
  [
    'a cube that is dropped straight in',
    onTheSlant,
    [...opening(onTheSlant, 4), carryTo('cube', 11), until(hasCrossed('cube', 1), drop()), waitUntil(isOn('plate'))],
  ],
  [
    'a pair on the near side of the fizzler',
    guestList,
    [fireAt('a', vec(9, 5)), fireAt('b', vec(20, 13)), waitUntil(isOn('eye')), walkTo(32)],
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
  [
    'a run for the door at the usual pace',
    fashionablyLate,
    [walkTo(9.3), briskly(press('button', isOn('button'))), walkTo(29)],
  ],
  [
    'a fall at the usual pace',
    fashionablyLate,
    [...opening(fashionablyLate, 11), jumpOnto(vec(34.5, 14)), dropAt(36, area(32, 4, 37, 6))],
  ],
])('%s is not enough', (_, chamber, plan) => {
  const { stuck } = playSolution({ ...chamber, solution: [plan] });
  expect(stuck).toEqual([expect.stringContaining(`stuck at goal ${plan.length},`)]);
});
