// The catch: the shutter wants three plates held, by two robots. One that is half way through a portal stands at both ends,
// and a big one is stopped half way by the niche's grating. But only that robot can see the shutter, and to fire would be to
// move its own doorway: at best it lands in the gallery alone, too light for the plate that keeps the shutter open. So it
// stands in its partner's pair, and its partner leaves by the other, and arrives big.
// One robot fails because it can hold two plates at most.

import {
  area,
  type Chamber,
  fireAt,
  hasPortal,
  isIn,
  isOn,
  loadLevel,
  partnerHasPair,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './in-two-minds.json' with { type: 'json' };

const [WEST_WALL, EAST_WALL, NICHE, SHUTTER] = [vec(2, 3), vec(26, 3), vec(2, 11.5), vec(30, 11.5)];
export const GALLERY = area(13, 10, 29, 13);

const divided = [
  walkTo(12),
  waitUntil(partnerHasPair(WEST_WALL, NICHE)),
  fireAt('a', EAST_WALL),
  walkThrough('left', isIn('me', area(2, 10, 3, 13))),
  waitUntil(isOn('quorum')),
  fireAt('b', SHUTTER),
  waitUntil(isOn('admitted')),
  fireAt('b', SHUTTER),
  walkThrough('left', area(3, 2, 26, 4)),
  walkThrough('right', GALLERY),
  walkTo(23.2),
];

const whole = [
  walkTo(15),
  fireAt('a', WEST_WALL),
  fireAt('b', NICHE),
  waitUntil(hasPortal('partner', 'a', EAST_WALL)),
  walkTo(24.9),
  waitUntil(hasPortal('partner', 'b', SHUTTER)),
  walkThrough('right', GALLERY),
  walkTo(20.8),
];

export const inTwoMinds: Chamber = {
  id: 'in-two-minds',
  level: loadLevel(file),
  story: 'The observatory admits parties of three. I have told them that you are one.',
  keyElements: ['west-plate', 'east-plate', 'niche-plate'],
  solution: [divided, whole],
};
