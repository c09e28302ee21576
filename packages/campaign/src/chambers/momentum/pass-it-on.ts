// The catch: a fling would clear the acid, but it stops dead at the row of balls, and no panel is past them. The row is a
// Newton's cradle, so a robot that stands against the last ball leaves with its partner's speed.
// One robot fails because it can't be at both ends of the row. What it gets by throwing a ball at itself only crosses
// with a jump, and the overhang stops a jump. The gate upstairs is held from the far side.

import {
  all,
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasCrossed,
  holdKeys,
  isIn,
  isStill,
  jumpAcross,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './pass-it-on.json' with { type: 'json' };

const WELL = vec(6, 5);
const MUZZLE = vec(9, 6);
const FAR_SIDE = area(35, 2, 42, 4);

const striker = [
  walkTo(11.4),
  fireAt('b', MUZZLE),
  walkTo(6.5),
  fireAt('a', WELL),
  waitUntil(all(partnerIsIn(area(17, 5, 19, 6)), isStill('partner'))),
  dropAt(WELL.x - 1, hasCrossed('me', 1)),
  waitUntil(partnerIsIn(FAR_SIDE)),
  walkThrough('left', hasCrossed('me', 2)),
  holdKeys('left', isIn('me', area(2, 19, 6, 23))),
  walkTo(17),
  jumpAcross(20, 26),
  dropAt(40.5, FAR_SIDE),
];

const target = [dropAt(22, area(17, 5, 24, 6)), walkTo(18.2), holdKeys(null, isIn('me', FAR_SIDE)), walkTo(37.8)];

export const passItOn: Chamber = {
  id: 'pass-it-on',
  level: loadLevel(file),
  story: 'I have searched the whole canyon, and found one damp stone. Recalculating.',
  solution: [striker, target],
};
