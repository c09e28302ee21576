// The catch: shedding colours gets you through both curtains, but a robot with no red falls through the carpet on which
// the exit stands. A pair taken backward gives its colour back, so lose red for the first curtain only.
// One robot fails because each gun takes one colour, and both curtains reach from the ground to the roof or the sky.

import {
  all,
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasCrossed,
  isStanding,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './red-carpet.json' with { type: 'json' };

const COURT = area(15, 5, 38, 7);

const WALL_FOOT = vec(2, 6);
const WALL_TOP = vec(2, 10);
const OVER_PORCH = vec(10.5, 11);
const OVER_COURT = vec(17.5, 11);
const YARD_FLOOR = vec(7.7, 5);

const loseBlue = [walkThrough('left', hasCrossed('me', 1)), waitUntil(isStanding('me'))];

const red = [
  waitUntil(partnerIsIn(area(12.6, 5, 14, 7))),
  ...loseBlue,
  walkTo(10),
  fireAt('a', YARD_FLOOR),
  fireAt('b', WALL_TOP),
  dropAt(YARD_FLOOR, all(hasCrossed('me', 2), isStanding('me'))),
  walkTo(5.5),
  fireAt('a', OVER_COURT),
  fireAt('b', YARD_FLOOR),
  waitUntil(partnerIsIn(area(20, 5, 38, 7))),
  dropAt(YARD_FLOOR, COURT),
  walkTo(35),
];

const blue = [
  fireAt('a', WALL_FOOT),
  fireAt('b', OVER_PORCH),
  ...loseBlue,
  walkTo(13.3),
  waitUntil(partnerHasPair(OVER_COURT, YARD_FLOOR)),
  dropAt(YARD_FLOOR, COURT),
  walkTo(36.5),
];

export const redCarpet: Chamber = {
  id: 'red-carpet',
  level: loadLevel(file),
  story: 'The old town has a dress code. It changes every ten metres.',
  isTeaching: true,
  keyElements: ['carpet'],
  solution: [blue, red],
};
