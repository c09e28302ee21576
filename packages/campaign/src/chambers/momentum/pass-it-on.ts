// The catch: a fling would clear the acid, but it stops at the row of balls, and no panel is past them. The row is a Newton's
// cradle, but a worn one: the longest drop only knocks a partner into the acid. It takes an endless fall, and the faller can't
// see the wall to be let out of. So the robot that waits at the last ball owns the fall, and fires its partner at itself.
// One robot fails because it can't be at both ends of the row. What it gets by throwing a ball at itself only crosses
// with a jump, and the overhang stops a jump. The gate upstairs is held from the far side.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  holdKeys,
  isFasterThan,
  isIn,
  jumpAcross,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './pass-it-on.json' with { type: 'json' };

const [FLOOR, ROOF] = [vec(17, 19), vec(17, 23)];
const MUZZLE = vec(9, 6);
const FAR_SIDE = area(35, 2, 42, 4);

const striker = [
  waitUntil(partnerIsIn(area(17, 5, 24, 6))),
  dropAt(FLOOR.x, area(9, 5, 14, 7)),
  waitUntil(partnerIsIn(FAR_SIDE)),
  walkThrough('left', area(12, 19, 21, 23)),
  walkTo(19),
  jumpAcross(20, 26),
  dropAt(40.5, FAR_SIDE),
];

const target = [
  walkTo(17),
  fireAt('b', ROOF),
  walkTo(19),
  fireAt('a', FLOOR),
  dropAt(22, area(17, 5, 24, 6)),
  walkTo(18.2),
  waitUntil(isFasterThan('partner', 46)),
  fireAt('b', MUZZLE),
  holdKeys(null, isIn('me', FAR_SIDE)),
  walkTo(37.8),
];

export const passItOn: Chamber = {
  id: 'pass-it-on',
  level: loadLevel(file),
  layout: 2,
  story: 'I have searched the whole canyon, and found one damp stone. Recalculating.',
  solution: [striker, target],
};
