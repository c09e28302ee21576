// The catch: only a mouse fits the hole, and a mouse’s jumps and launches are half as high as anyone’s. But a seesaw
// doesn’t scale with its passenger: a giant who lands on it throws a mouse further than anyone.
// One robot fails because a seesaw needs someone at each end, and the fan stops as soon as its plate is left. Only a
// mouse fits the hole at the top, and the launcher throws a mouse only half as high as a robot. No floor or
// ceiling takes a portal, so a fall can’t be turned toward the hole.

import {
  all,
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasScale,
  holdKeys,
  isIn,
  isOn,
  isStill,
  jumpAcross,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './heavy-landing.json' with { type: 'json' };

const WIDE = vec(2, 12);
const NARROW = vec(29, 3);
const LEDGE = area(29, 9, 38, 13);
const SEAT = area(23, 1, 25, 4);

const flyer = [
  fireAt('b', WIDE),
  waitUntil(partnerIsIn(area(13, 1, 29, 6))),
  walkTo(9.6),
  fireAt('a', NARROW),
  walkThrough('left', hasScale('me', 0.5)),
  walkTo(25.6),
  waitUntil(hasScale('partner', 2)),
  walkTo(24),
  holdKeys(null, isIn('me', area(16, 4, 29, 21))),
  holdKeys('right', isIn('me', LEDGE)),
  walkTo(36.8),
];

const giant = [
  jumpAcross(9.5, 15.5),
  walkTo(22),
  waitUntil(all(partnerIsIn(area(25, 1, 26, 3)), isStill('partner'))),
  jumpAcross(23.5, 27.6),
  walkThrough('right', hasScale('me', 2)),
  walkTo(6),
  waitUntil(all(partnerIsIn(SEAT), isStill('partner'))),
  holdKeys('right', isIn('me', area(13.5, 1, 29, 16))),
  holdKeys(null, isIn('me', area(10, 1, 29, 5))),
  waitUntil(isOn('fan-switch')),
  // Each time by way of the launcher and the balcony.
  walkThrough('left', hasScale('me', 1)),
  walkThrough('left', hasScale('me', 0.5)),
  dropAt(27.5, isIn('me', area(26, 10, 29, 20))),
  holdKeys('right', isIn('me', LEDGE)),
  walkTo(35.4),
];

export const heavyLanding: Chamber = {
  id: 'heavy-landing',
  level: loadLevel(file),
  story: 'Land as heavily as you can. Quietly, please.',
  keyElements: ['fan'],
  solution: [flyer, giant],
};
