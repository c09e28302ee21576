// The catch: a pair carries the launcher's throw to the shaft, but too fast for the speed gate, which fires the laser. Each
// pair keeps 70% of the speed, so two in a row are a brake.
// One robot fails because one pair leaves too much of the launcher's speed, and steering can't slow a climb. The sill
// hides the shaft's floor from between the low panels, so a pair that is moved there for a second pass can't reach it.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasPortal,
  holdKeys,
  isIn,
  isOn,
  jumpOnto,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  press,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './speed-limit.json' with { type: 'json' };

const OVER_CANNON = vec(5, 13);
const LOW_FLOOR = vec(16.5, 3);
const LOW_ROOF = vec(16, 6);
const SHAFT = vec(23, 3);
const TOP = area(22, 13, 30, 19);

const ride = [
  dropAt(5, area(4, 2, 6, 3)),
  walkTo(5),
  press(vec(3.7, 4), isOn('fuse')),
  holdKeys(null, isIn('me', TOP)),
];

const first = [
  walkTo(7),
  fireAt('a', OVER_CANNON),
  waitUntil(hasPortal('partner', 'a', LOW_ROOF)),
  walkTo(12.4),
  fireAt('b', LOW_FLOOR),
  walkTo(7),
  waitUntil(partnerHasPair(LOW_ROOF, SHAFT)),
  waitUntil(partnerIsIn(area(2, 3, 13, 8))),
  ...ride,
  walkTo(29.2),
];

const second = [
  jumpOnto(vec(21.7, 4)),
  fireAt('b', SHAFT),
  walkTo(13.9),
  fireAt('a', LOW_ROOF),
  waitUntil(hasPortal('partner', 'b', LOW_FLOOR)),
  walkTo(9),
  waitUntil(partnerIsIn(TOP)),
  ...ride,
  walkTo(27.6),
];

export const speedLimit: Chamber = {
  id: 'speed-limit',
  level: loadLevel(file),
  story: 'There is a speed camera ahead. It is also a laser.',
  keyElements: ['cannon'],
  solution: [first, second],
};
