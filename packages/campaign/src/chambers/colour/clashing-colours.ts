// The catch: the walkway holds only a robot with red, the curtain at its end passes only one with none, and no portal
// fits between them. But a robot is solid to every colour: one stays red and carries the other across on its head.
// The rider leaves a portal on the roof, to fetch its partner by, and the launcher takes the partner back up to it.
// One robot fails because the walkway is 14 m long, under a low roof, with no panel that faces along it or is seen from it.

import {
  all,
  area,
  type Chamber,
  centreOf,
  dropAt,
  fireAt,
  hasCrossed,
  holdKeys,
  isIn,
  isStanding,
  isStill,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  until,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './clashing-colours.json' with { type: 'json' };

const LANDING = area(2, 6, 7, 7);
const ROOF = area(6, 12, 24, 13);
const COURT = area(27, 2, 38, 4);

const WALL_FOOT = vec(24, 13);
const WALL_TOP = vec(24, 16.5);
const COURT_WALL = vec(27, 3);

const HATCH_X = 4.8;
const LAUNCHER_X = 2.7;

const carrier = [
  dropAt(HATCH_X, LANDING),
  holdKeys(null, all(partnerIsIn(area(2, 7.4, 7, 8.2)), isStanding('partner'))),
  walkTo(21.2),
  waitUntil(partnerIsIn(area(23, 2, 38, 8))),
  dropAt(LAUNCHER_X, ROOF),
  waitUntil(partnerHasPair(WALL_FOOT, COURT_WALL)),
  walkThrough('right', COURT),
  walkTo(34.8),
];

const rider = [
  walkTo(19),
  fireAt('a', WALL_FOOT),
  fireAt('b', WALL_TOP),
  walkThrough('right', hasCrossed('me', 1)),
  walkTo(7.5),
  waitUntil(all(partnerIsIn(LANDING), isStill('partner'))),
  holdKeys('left', isIn('me', area(2, 6, 5.6, 14))),
  until(isStanding('me'), walkTo(centreOf('partner'))),
  waitUntil(all(partnerIsIn(area(20.5, 6, 22, 7)), isStill('partner'))),
  dropAt(29, COURT),
  walkTo(33),
  fireAt('b', COURT_WALL),
  walkTo(36.4),
];

export const clashingColours: Chamber = {
  id: 'clashing-colours',
  level: loadLevel(file),
  story: 'This walkway is for red robots, and its gate is for the others. Both are council property.',
  keyElements: ['walkway'],
  solution: [carrier, rider],
};
