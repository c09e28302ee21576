// One robot fails because each trapdoor is far from its plate, and no panel below one can be seen from above it.
// A respawn is no help: the nearest spawn is 2 m from a trapdoor, which shuts before a robot can run that far.
// They are trapdoors because a robot could stand in an upright door to keep it open, and would need no portal.
// The grating lets a robot in the cellar shoot its way back, wherever its partner has got to.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './after-you.json' with { type: 'json' };

const FIRST_TRAPDOOR = area(13, 13, 16, 15);
const LANDING = area(4, 7, 31, 11);
const SHELF = area(27, 13, 31, 17);
const CELLAR = area(3, 1, 29, 5);

const ATTIC_WALL = vec(1, 14);
const LANDING_CEILING = vec(10.5, 11);
const LANDING_FLOOR = vec(25.5, 7);
const CELLAR_CEILING = vec(22, 5);

const firstHolder = [
  waitUntil(partnerIsIn(FIRST_TRAPDOOR)),
  walkTo(3),
  waitUntil(partnerHasPair(ATTIC_WALL, LANDING_CEILING)),
  walkThrough('left', LANDING),
  waitUntil(partnerIsIn(SHELF)),
  walkTo(22),
  fireAt('a', LANDING_FLOOR),
  dropAt(5.5, CELLAR),
  walkTo(19),
  fireAt('b', CELLAR_CEILING),
  waitUntil(partnerIsIn(CELLAR)),
  walkTo(26.7),
];

const secondHolder = [
  fireAt('a', ATTIC_WALL),
  dropAt(14.5, LANDING),
  fireAt('b', LANDING_CEILING),
  waitUntil(partnerIsIn(LANDING)),
  walkTo(23),
  fireAt('a', vec(31, 14.5)),
  fireAt('b', vec(31, 8)),
  walkThrough('right', SHELF),
  walkTo(29),
  waitUntil(partnerHasPair(LANDING_FLOOR, CELLAR_CEILING)),
  dropAt(LANDING_FLOOR.x, CELLAR),
  walkTo(28.2),
];

export const afterYou: Chamber = {
  id: 'after-you',
  level: loadLevel(file),
  story: 'Each of you has been told that you are in charge.',
  solution: [firstHolder, secondHolder],
};
