// The catch: a pair from the cellar to a balcony can be fired only from the yard, and the way down to it closes that pair.
// So each robot rides the other's, and the first to go must leave a portal in the cellar for the one who follows.
// One robot fails because every panel that it can walk to is in the cellar, behind the fizzler, and the canopy hides the
// balconies from there. The way back comes out below the balconies, and too high to enter from a partner's head.
// It has a fizzler too, or a robot could lean out of it, shoot a balcony and go back to its own portal.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  isOn,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  press,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './on-three.json' with { type: 'json' };

const CELLAR = area(2, 2, 26, 5);
const WEST_BALCONY = area(2, 13, 12, 17);
const EAST_BALCONY = area(28, 13, 38, 17);
const AT_WEST_BUTTON = area(9, 13, 12, 15);
const AT_EAST_BUTTON = area(28, 13, 31, 15);
const YARD = area(5, 7, 38, 9);
const EXIT_ROOM = area(31, 2, 38, 6);

const UNDER_GRATING = vec(20.5, 2);
const BESIDE_IT = vec(18, 2);
const WEST_WALL = vec(2, 14.3);
const EAST_WALL = vec(38, 14.3);

const ferryman = [
  walkTo(20.3),
  fireAt('a', UNDER_GRATING),
  walkTo(28),
  fireAt('b', EAST_WALL),
  walkTo(8),
  waitUntil(partnerHasPair(BESIDE_IT, WEST_WALL)),
  dropAt(3.5, CELLAR),
  dropAt(BESIDE_IT.x, WEST_BALCONY),
  walkTo(10),
  waitUntil(partnerIsIn(AT_EAST_BUTTON)),
  press(vec(10.5, 14.2), isOn('kept')),
  dropAt(13, YARD),
  dropAt(36.5, EXIT_ROOM),
  walkTo(33.4),
];

const passenger = [
  dropAt(3.5, CELLAR),
  walkTo(15.5),
  fireAt('a', BESIDE_IT),
  waitUntil(partnerHasPair(UNDER_GRATING, EAST_WALL)),
  dropAt(UNDER_GRATING.x, EAST_BALCONY),
  walkTo(30),
  fireAt('b', WEST_WALL),
  waitUntil(partnerIsIn(AT_WEST_BUTTON)),
  press(vec(29.5, 14.2), isOn('kept')),
  dropAt(27, YARD),
  dropAt(36.5, EXIT_ROOM),
  walkTo(31.8),
];

export const onThree: Chamber = {
  id: 'on-three',
  level: loadLevel(file),
  story: 'The order for the can needs two signatures, at the same moment, on different balconies.',
  solution: [ferryman, passenger],
};
