// The catch: only a cube with no red drops through the carpet to the plate, and only a red robot can carry it there.
// But whatever is carried through a portal ends up the colour of its carrier. So they cross separately, by opposite
// ends, and the cube is handed through, since on the walkway there is nowhere to put it down.
// One robot fails because the walkway has room for one portal, and the red window stops a red robot's shots, so it
// can't turn its pair round once it is there. The lower walkway is too low for one robot to ride on another.

import {
  aim,
  all,
  area,
  type Chamber,
  carryTo,
  drop,
  dropAt,
  fireAt,
  grab,
  hasCrossed,
  isIn,
  isOn,
  isStanding,
  isStill,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './clashing-colours.json' with { type: 'json' };

const [HALL_WALL, HALL_CEILING, WALKWAY_WALL] = [vec(2, 10), vec(10, 15), vec(30, 10)];
export const UPPER = area(19, 9, 30, 12);
export const LOWER = area(15, 4, 32, 6);

const carrier = [
  waitUntil(all(partnerHasPair(WALKWAY_WALL, HALL_WALL), partnerIsIn(area(9, 9, 14, 11)))),
  walkThrough('left', UPPER),
  walkTo(27.6),
  waitUntil(all(isIn('cube', UPPER), isStill('cube'))),
  grab('cube'),
  aim('left'),
  walkTo(17.5),
  aim('right'),
  carryTo('cube', 31),
  drop(),
  walkTo(36.4),
];

const sender = [
  fireAt('a', HALL_WALL),
  fireAt('b', HALL_CEILING),
  walkThrough('left', hasCrossed('me', 1)),
  waitUntil(isStanding('me')),
  fireAt('a', WALKWAY_WALL),
  fireAt('b', HALL_WALL),
  waitUntil(partnerIsIn(UPPER)),
  fireAt('a', HALL_CEILING),
  fireAt('b', WALKWAY_WALL),
  fireAt('a', HALL_WALL),
  grab('cube'),
  aim('left'),
  walkTo(2.7),
  waitUntil(isOn('plate')),
  walkTo(10),
  fireAt('b', HALL_CEILING),
  fireAt('a', WALKWAY_WALL),
  fireAt('b', HALL_WALL),
  walkThrough('left', UPPER),
  dropAt(17, LOWER),
  walkTo(34.9),
];

export const clashingColours: Chamber = {
  id: 'clashing-colours',
  level: loadLevel(file),
  story: 'The porter must wear red, and the parcel must not. Both rules are the council’s.',
  keyElements: ['cube'],
  solution: [carrier, sender],
};
