// The catch: the trip up halves the robot, which then can’t jump the step; and a whole robot doesn’t fit the mousehole.
// So it shrinks first, to arrive whole, and climbs the step only to leave the narrow end behind it for another trip.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasScale,
  jumpOnto,
  loadLevel,
  vec,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './alterations.json' with { type: 'json' };

const GALLERY = area(18, 8, 23, 12);
const HALL = area(2, 2, 18, 7);
const [WEST_WALL, EAST_WALL] = [vec(2, 3), vec(18, 2.5)];

const route = [
  fireAt('a', WEST_WALL),
  fireAt('b', EAST_WALL),
  walkThrough('left', hasScale('me', 0.5)),
  walkTo(11),
  fireAt('a', vec(19, 12)),
  walkThrough('right', GALLERY),
  walkTo(20),
  jumpOnto(vec(25.7, 9)),
  fireAt('b', vec(27.2, 8)),
  walkTo(20),
  dropAt(16, HALL),
  fireAt('a', WEST_WALL),
  walkThrough('left', hasScale('me', 0.5)),
  walkTo(34),
];

export const alterations: Chamber = {
  id: 'alterations',
  level: loadLevel(file),
  story: 'The next road has a height limit and a minimum height. Both apply to you.',
  solution: [route],
};
