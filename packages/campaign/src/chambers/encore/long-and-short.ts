// The catch: no robot fits these portals, and the plank, even doubled, is too short for a ramp. But a plank that is
// pushed into a wall can rise out of the floor, with a robot on its end. The uneven pair would make it tall enough in
// one go, but twice as far is twice as hard, and the pusher stalls. So the plank is doubled first, and the even pair is
// the lift. That leaves the pusher below, until the plank is posted to the loft and pushed from there, so the even
// pair's owner must ride first.
// One robot fails because it can't push the plank and stand on its other end, and the plank is too light to lift anyone
// by its own speed.

import {
  all,
  area,
  type Chamber,
  fireAt,
  hasPortal,
  holdKeys,
  isIn,
  isStill,
  jumpAcross,
  leadsTo,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './long-and-short.json' with { type: 'json' };

const [WEST_WALL, EAST_WALL] = [vec(2, 2.4), vec(30, 2.4)];
export const LOFT_WALL = vec(30, 14.4);
export const LIFT = vec(9.7, 2);
const UNDER_LOFT = vec(20, 12);
export const LOFT = area(11, 14, 30, 18);

export const ride = [
  walkTo(LIFT),
  holdKeys(null, isIn('me', area(8, 14.9, 11, 19))),
  holdKeys('right', isIn('me', area(11.6, 14, 30, 19))),
];

const firstRider = [
  waitUntil(partnerIsIn(area(2, 2, 4, 4))),
  walkTo(6),
  waitUntil(partnerIsIn(area(14, 2, 16, 4))),
  walkTo(LIFT),
  fireAt('b', LIFT),
  fireAt('a', EAST_WALL),
  ...ride,
  walkTo(12.4),
  waitUntil(partnerIsIn(area(2, 2, 13, 4))),
  fireAt('b', LOFT_WALL),
  waitUntil(partnerIsIn(area(29, 2, 30, 4))),
  fireAt('b', LIFT),
  waitUntil(partnerIsIn(area(9.3, 2, 10.1, 3))),
  fireAt('a', LOFT_WALL),
  holdKeys('right', partnerIsIn(LOFT)),
  walkTo(15.8),
];

const firstPusher = [
  fireAt('a', WEST_WALL),
  fireAt('b', EAST_WALL),
  holdKeys('left', isIn('me', area(2, 2, 2.7, 4))),
  fireAt('b', UNDER_LOFT),
  waitUntil(all(partnerIsIn(area(5.5, 2, 6.5, 4)), isStill('partner'))),
  jumpAcross(3.6, 9),
  walkTo(15),
  waitUntil(leadsTo(EAST_WALL, LIFT)),
  holdKeys('right', partnerIsIn(LOFT)),
  walkTo(12),
  waitUntil(hasPortal('partner', 'b', LOFT_WALL)),
  holdKeys('right', isIn('me', area(29.3, 2, 30, 4))),
  waitUntil(hasPortal('partner', 'b', LIFT)),
  ...ride,
  walkTo(14.2),
];

export const longAndShort: Chamber = {
  id: 'long-and-short',
  level: loadLevel(file),
  story: 'I have booked you a lift. It comes in one piece, and some assembly is required.',
  keyElements: ['plank'],
  solution: [firstRider, firstPusher],
};
