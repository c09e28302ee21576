// The catch: the bridge lasts only while a robot is falling down the well, and a fall is over long before a run is. What
// counts is one robot's pace against the other's, so the same kind of pair must slow the faller and quicken the runner.
// One robot fails because it can't be in the well and on the bridge at once, and no panel is near the balcony.

import {
  area,
  briskly,
  type Chamber,
  dropAt,
  fireAt,
  isOn,
  isStanding,
  jumpAcross,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './fast-friends.json' with { type: 'json' };
import { hasPace } from './has-pace.ts';

const GROUND = area(2, 2, 34, 5);
const PIER = area(11, 14, 14, 16);

const WALL = vec(2, 15);
const WEST_CEILING = vec(4, 19);
const EAST_CEILING = vec(7.5, 19);

const faller = [
  walkTo(5.8),
  waitUntil(partnerIsIn(PIER)),
  fireAt('a', WALL),
  fireAt('b', WEST_CEILING),
  walkThrough('left', hasPace('me', 0.5)),
  waitUntil(isStanding('me')),
  walkThrough('left', hasPace('me', 0.25)),
  dropAt(10, GROUND),
  walkTo(4.8),
];

const runner = [
  fireAt('b', WALL),
  fireAt('a', EAST_CEILING),
  walkThrough('left', hasPace('me', 2)),
  waitUntil(isStanding('me')),
  // This clears the wall for the other pair.
  fireAt('b', vec(2, 18)),
  jumpAcross(8.4, 12.5),
  briskly(waitUntil(isOn('well'))),
  walkTo(36.5),
  dropAt(32, GROUND),
  waitUntil(partnerIsIn(area(2, 2, 7, 5))),
  walkTo(6),
];

export const fastFriends: Chamber = {
  id: 'fast-friends',
  level: loadLevel(file),
  story: 'You will arrive in ten minutes. One of you in five, and the other in forty.',
  isTeaching: true,
  keyElements: ['bridge'],
  solution: [faller, runner],
};
