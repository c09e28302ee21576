// The catch: the lift stops five metres short, and a quick robot jumps no higher than any other. But the lift keeps the
// level's time, so to a slow robot it is a catapult: the slowest jumper goes highest, if it jumps while the lift rises.
// One robot fails because the lift rises only while the plate is held, and no panel upstairs can be seen from below.

import {
  all,
  area,
  briskly,
  type Chamber,
  fireAt,
  holdKeys,
  isIn,
  isStill,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import { hasPace } from './has-pace.ts';
import file from './upwardly-mobile.json' with { type: 'json' };

const UPSTAIRS = area(8, 12, 20, 17);

const HALL_WALL = vec(2, 4);
const DOME_WALL = vec(8, 13);

const jumper = [
  fireAt('a', HALL_WALL),
  walkTo(6),
  fireAt('b', vec(16, 9)),
  walkThrough('left', hasPace('me', 0.25)),
  walkTo(21.2),
  briskly(waitUntil(isIn('me', area(20, 4.2, 24, 9)))),
  holdKeys(null, isIn('me', area(20, 12, 24, 20)), { jump: true }),
  holdKeys('left', isIn('me', UPSTAIRS), { jump: true }),
  walkTo(14.4),
  fireAt('b', DOME_WALL),
];

const operator = [
  waitUntil(all(partnerIsIn(area(20.8, 3, 24, 5)), isStill('partner'))),
  walkTo(8.5),
  waitUntil(partnerHasPair(HALL_WALL, DOME_WALL)),
  walkThrough('left', UPSTAIRS),
  walkTo(12.8),
];

export const upwardlyMobile: Chamber = {
  id: 'upwardly-mobile',
  level: loadLevel(file),
  story: 'Take the lift. It goes as far as the budget did.',
  keyElements: ['lift'],
  solution: [jumper, operator],
};
