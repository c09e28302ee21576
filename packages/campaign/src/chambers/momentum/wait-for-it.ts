// The catch: a cube from an endless fall, let out through the speed gate, launches whoever is waiting. That strands the one
// who fired, since the launcher has no view of the cage. The ledge has one, but none of the wells. An endless fall keeps
// its speed until it is wanted, so the first robot must leave one behind, and let it out from the ledge.
// The wells' floors are sunk out of sight of the launcher, and their mouths are metal. Otherwise a robot there could send
// its cube on into its partner's pair, and one fall would launch them both.
// One robot fails because the launcher has stopped long before anyone can run to it from under the grating.

import {
  aim,
  all,
  area,
  type Chamber,
  carryTo,
  drop,
  fireAt,
  grab,
  holdKeys,
  isFasterThan,
  isIn,
  jumpAcross,
  jumpOnto,
  loadLevel,
  partnerIsIn,
  pause,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './wait-for-it.json' with { type: 'json' };

const [WEST_FLOOR, WEST_ROOF] = [vec(2.3, 2), vec(3, 13)];
const [EAST_FLOOR, EAST_ROOF] = [vec(9.3, 2), vec(10, 13)];
const MUZZLE = vec(15, 10.6);
const [PAD, LEDGE] = [area(28.5, 3, 31, 4), area(31.5, 8, 38, 13)];

const cubeIsReady = all(isFasterThan('cube', 36), partnerIsIn(PAD));
const launch = [walkTo(29.5), holdKeys(null, isIn('me', area(28, 8.6, 38, 13))), holdKeys('right', isIn('me', LEDGE))];

const gunner = [
  jumpAcross(12.4, 8.4),
  jumpAcross(8.2, 4.9),
  walkTo(3),
  fireAt('b', WEST_ROOF),
  jumpOnto(vec(4.7, 3)),
  fireAt('a', WEST_FLOOR),
  grab('cube'),
  aim('left'),
  carryTo('cube', 3.3),
  pause(30),
  drop(),
  jumpAcross(8.2, 13),
  walkTo(17),
  waitUntil(cubeIsReady),
  fireAt('b', MUZZLE),
  waitUntil(partnerIsIn(LEDGE)),
  // Only one portal fits in the cage.
  fireAt('b', vec(2, 5)),
  jumpAcross(11.8, 7.8),
  grab('cube'),
  jumpAcross(8.2, 13.5),
  aim('left'),
  carryTo('cube', 10.3),
  pause(30),
  drop(),
  ...launch,
  walkTo(35.4),
];

const pioneer = [
  waitUntil(partnerIsIn(area(2, 3, 8, 5))),
  walkTo(10),
  fireAt('b', EAST_ROOF),
  jumpOnto(vec(11.7, 3)),
  fireAt('a', EAST_FLOOR),
  ...launch,
  walkTo(33),
  waitUntil(cubeIsReady),
  fireAt('b', MUZZLE),
  walkTo(37),
];

export const waitForIt: Chamber = {
  id: 'wait-for-it',
  level: loadLevel(file),
  layout: 2,
  story: 'Continue straight down for as long as you like.',
  keyElements: ['cube'],
  solution: [gunner, pioneer],
};
