// The catch: whoever holds a trapdoor is left behind, and at the first one the other can leave a portal for them. At the
// second, a fizzler spoils that trick. The only panel outside the cellar that can be shot from it is up the flue, in the
// attic, so the last robot has to go back to the start to get out.
// One robot fails because each trapdoor is far from its plate, and no panel below the attic can be seen from it.
// They are trapdoors because a robot could stand in an upright door to keep it open, and would need no portal.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  isIn,
  jumpAcross,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './after-you.json' with { type: 'json' };

const ATTIC = area(2, 14, 20, 18);
const FIRST_TRAPDOOR = area(17, 14, 20, 16);
const LANDING = area(8, 8, 32, 12);
const SHELF = area(28, 14, 32, 18);
const CELLAR = area(2, 2, 30, 6);

const ATTIC_EAST = vec(20, 15);
const ATTIC_WEST = vec(2, 15);
const LANDING_FLOOR = vec(21, 8);
const LANDING_WALL = vec(32, 9);
const SHELF_WALL = vec(32, 15.2);
const CELLAR_CEILING = vec(19, 6);

const firstHolder = [
  waitUntil(partnerIsIn(FIRST_TRAPDOOR)),
  walkTo(7.5),
  waitUntil(partnerHasPair(ATTIC_EAST, LANDING_WALL)),
  walkThrough('right', LANDING),
  walkTo(24),
  fireAt('b', SHELF_WALL),
  fireAt('a', LANDING_FLOOR),
  waitUntil(partnerIsIn(SHELF)),
  jumpAcross(23, 18),
  dropAt(10.5, CELLAR),
  walkTo(16),
  fireAt('b', CELLAR_CEILING),
  walkTo(6.2),
  fireAt('a', ATTIC_WEST),
  waitUntil(partnerIsIn(area(25, 2, 30, 6))),
  walkTo(25.7),
];

// It rides its partner's pair to the shelf, and so keeps its own as the way back to the attic.
const secondHolder = [
  fireAt('a', ATTIC_EAST),
  dropAt(18.5, LANDING),
  fireAt('b', LANDING_WALL),
  waitUntil(partnerHasPair(LANDING_FLOOR, SHELF_WALL)),
  dropAt(LANDING_FLOOR.x, isIn('me', SHELF)),
  walkTo(29.5),
  waitUntil(partnerIsIn(CELLAR)),
  dropAt(27, LANDING),
  walkThrough('right', ATTIC),
  walkTo(10),
  waitUntil(partnerHasPair(ATTIC_WEST, CELLAR_CEILING)),
  walkThrough('left', CELLAR),
  walkTo(27.2),
];

export const afterYou: Chamber = {
  id: 'after-you',
  level: loadLevel(file),
  story: 'Each of you has been told that you are in charge.',
  layout: 2,
  keyElements: ['first-plate', 'second-plate'],
  solution: [firstHolder, secondHolder],
};
