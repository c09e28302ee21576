// The catch: a bridge that comes out of the lift rises with it, and stops six metres short. So let the lift carry the way in
// instead, across a bridge that stands still. The bridge then sweeps the other end, which is four times as wide, at four times
// the lift's speed, and throws whoever is standing over it.
// It works as well to sweep a bridge that comes out of the lift across a narrow end that stands still.
// One robot fails because it takes one pair to lay the bridge across the lift's track, and another to gear it up. Every
// panel is behind grating, so no robot travels or changes size.

import {
  all,
  area,
  type Chamber,
  fireAt,
  fireWhenClear,
  holdKeys,
  isIn,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './high-gear.json' with { type: 'json' };

const [SOURCE, CELLAR_WALL] = [vec(14, 2), vec(3, 4)];
const [LIFT, TALL_WALL] = [vec(25.5, 11), vec(3, 10)];

export const fly = [holdKeys(null, isIn('me', area(6, 14, 24, 22))), walkThrough('right', area(25, 18, 33, 20))];

const feeder = [walkTo(11.5), fireAt('a', CELLAR_WALL), fireAt('b', SOURCE), walkTo(20.5), ...fly, walkTo(29.6)];

const gearer = [
  walkTo(22.5),
  fireWhenClear('a', LIFT),
  waitUntil(all(partnerHasPair(CELLAR_WALL, SOURCE), partnerIsIn(area(20, 7, 21, 8)))),
  fireAt('b', TALL_WALL),
  ...fly,
  walkTo(31.4),
];

export const highGear: Chamber = {
  id: 'high-gear',
  level: loadLevel(file),
  story: 'The lift is slow, and does not go to your floor. I have booked it anyway.',
  keyElements: ['bridge', 'lift'],
  solution: [feeder, gearer],
};
