// The catch: the wind, the bridge and the beam each seem to need a pair, and there are two. The mirror lays the beam along
// the bridge, so that they share one. That lights the receiver, which takes away the floor that you stand on, and the fall
// is the way into the wind.
// One robot fails because only the wind goes up to the attic, and only the bridge crosses it. The panel that catches the
// bridge cannot be seen from the attic or the shaft, so a pair that has carried the wind cannot fetch the bridge after.
// Every panel is too high, behind grating or under a bridge that never goes out, so no robot travels by its own pair.
// With the beam and the bridge in its one pair it has no wind, and a run into the fixed pair lifts it only a metre or two.

import {
  all,
  area,
  briskly,
  type Chamber,
  carryTo,
  drop,
  fireAt,
  isIn,
  jumpOnto,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './pull-the-rug.json' with { type: 'json' };

const RUG = area(24, 10, 38, 12);
const SHAFT_TOP = area(2, 20.8, 4, 23);
const LEDGE = area(4, 20, 9, 23);

const BRIDGE_END = vec(7, 10.4);
const ATTIC_WALL = vec(40, 19);
const OVER_FAN = vec(40, 14);
const UNDER_RUG = vec(20, 6);

const LASER_X = 13;
const rideToLedge = [briskly(waitUntil(isIn('me', SHAFT_TOP))), walkThrough('right', LEDGE)];

const lighter = [
  fireAt('a', BRIDGE_END),
  carryTo('mirror', LASER_X),
  drop('left'),
  jumpOnto(vec(17.5, 10)),
  walkTo(29),
  waitUntil(all(partnerHasPair(OVER_FAN, UNDER_RUG), partnerIsIn(RUG))),
  fireAt('b', ATTIC_WALL),
  ...rideToLedge,
  walkTo(5.5),
  waitUntil(partnerIsIn(area(12, 18, 37, 23))),
  walkTo(30),
  jumpOnto(vec(34, 19)),
];

const catcher = [
  walkTo(28),
  fireAt('b', UNDER_RUG),
  walkTo(35),
  fireAt('a', OVER_FAN),
  ...rideToLedge,
  walkTo(8),
  // A robot on the bridge stands in the beam, which puts the rug back.
  waitUntil(partnerIsIn(LEDGE)),
  walkTo(31),
  jumpOnto(vec(34, 19)),
  walkTo(36),
];

export const pullTheRug: Chamber = {
  id: 'pull-the-rug',
  level: loadLevel(file),
  story: 'That is more than a cupful. Does anyone know what is downhill from here?',
  keyElements: ['mirror', 'eye'],
  solution: [lighter, catcher],
};
