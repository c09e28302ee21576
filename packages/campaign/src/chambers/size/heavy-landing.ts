// The catch: only a mouse fits the hole, and a mouse’s jumps and launches are half as high as anyone’s. Even a giant is
// too short to be a step. But a giant jumps fast, and a mouse on its head keeps that speed under a quarter of the
// gravity, and so goes far higher than the giant.
// One robot fails because there is nothing else to ride, and the fan stops as soon as its plate is left. Only a mouse
// fits the hole at the top, and the launcher throws a mouse only half as high as a robot. No floor takes a portal, and
// the ceiling does only far from the hole. The high panel is too short for a wide end, which would double the speed of
// a small robot that its partner shoves through.

import {
  after,
  all,
  area,
  type Chamber,
  centreOf,
  dropAt,
  fireAt,
  hasScale,
  holdKeys,
  isIn,
  isOn,
  isStanding,
  isStill,
  jumpAcross,
  loadLevel,
  partnerIsIn,
  respawn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './heavy-landing.json' with { type: 'json' };

const BALCONY_WALL = vec(2, 12);
const [LOW_WALL, HIGH_WALL] = [vec(29, 3), vec(16, 19)];
const LEDGE = area(29, 9, 38, 13);
const FLOOR = area(13, 2, 29, 5);
const STAND = 21.8;
const HEAD = area(STAND - 1.5, 4.4, STAND + 1.5, 5.2);

const flyer = [
  fireAt('b', BALCONY_WALL),
  waitUntil(partnerIsIn(FLOOR)),
  jumpAcross(9.5, 15.5),
  walkTo(20),
  fireAt('a', HIGH_WALL),
  walkTo(14),
  dropAt(11, isIn('me', area(10, 10.8, 13, 16))),
  holdKeys('left', isIn('me', area(2, 10, 8, 16))),
  walkTo(5),
  waitUntil(all(hasScale('partner', 2), partnerIsIn(area(STAND - 1, 2, STAND + 1, 5)), isStill('partner'))),
  walkThrough('left', hasScale('me', 0.5)),
  walkTo(centreOf('partner')),
  holdKeys(null, all(isIn('me', HEAD), isStanding('me'))),
  holdKeys(null, isIn('me', area(16, 6, 29, 21))),
  holdKeys('right', isIn('me', LEDGE)),
  walkTo(36.8),
];

const giant = [
  jumpAcross(9.5, 15.5),
  walkTo(26),
  fireAt('a', LOW_WALL),
  fireAt('b', vec(10, 7)),
  waitUntil(partnerIsIn(area(2, 10, 6, 12))),
  walkThrough('right', hasScale('me', 2)),
  walkTo(STAND),
  waitUntil(all(partnerIsIn(HEAD), isStanding('partner'))),
  holdKeys(null, after(25), { jump: true }),
  waitUntil(isOn('fan-switch')),
  respawn(),
  walkThrough('left', hasScale('me', 0.5)),
  dropAt(27.5, isIn('me', area(26, 10, 29, 20))),
  holdKeys('right', isIn('me', LEDGE)),
  walkTo(35.4),
];

export const heavyLanding: Chamber = {
  id: 'heavy-landing',
  level: loadLevel(file),
  story: 'One of you will do the heavy lifting. Quietly, please.',
  layout: 2,
  keyElements: ['fan'],
  solution: [flyer, giant],
};
