// The catch: the high rock points at the cliff, but the robots start at the very bottom, with nothing to fall from. The
// chimney is a long fall, and it takes a whole pair to get to the top of it. So one pair is the way up, and the other the fling.
// One robot fails because the rock can't be seen from inside the chimney, and is too high to be its own way up.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './long-way-down.json' with { type: 'json' };

const [WAY_UP, ROOF] = [vec(7.8, 2), vec(3.5, 21)];
const [BOTTOM, MUZZLE] = [vec(3.5, 2), vec(11, 13.5)];
const CLIFF = area(26, 6, 38, 8);

const lifter = [
  walkTo(5.4),
  fireAt('b', ROOF),
  waitUntil(partnerHasPair(BOTTOM, MUZZLE)),
  waitUntil(partnerIsIn(area(10, 2, 15, 3))),
  fireAt('a', WAY_UP),
  dropAt(WAY_UP.x, CLIFF),
  walkTo(37),
];

const flinger = [
  walkTo(17),
  fireAt('b', MUZZLE),
  walkTo(6.9),
  fireAt('a', BOTTOM),
  walkTo(11),
  waitUntil(partnerIsIn(CLIFF)),
  dropAt(WAY_UP.x, CLIFF),
  walkTo(35.2),
];

export const longWayDown: Chamber = {
  id: 'long-way-down',
  level: loadLevel(file),
  layout: 2,
  story: 'Next, water for the fern. My map shows a river here. My map is six million years old.',
  isTeaching: true,
  solution: [lifter, flinger],
};
