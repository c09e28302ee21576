// The catch: only a night robot can shoot into the dome or the cellar, and only a night robot can stand in the dome, but the
// trip takes twelve hours. So each must shoot at night and set out by day, with the other's pair as a clock. Yet one pair
// is the way in and the other must keep the burner out, which leaves no clock for whoever shoots last. The way in can be
// given up, though, by a robot that is already inside: it lends its pair through the grating, and then puts it back.
// One robot fails because its pair can't change its hour without leaving the dome. The fall from the dome does bring it
// back by day, but through a fizzler, which also stops shots from below. A burner, unlike a door, can't be wedged.

import {
  all,
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasCrossed,
  isOn,
  isStanding,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './jet-lag.json' with { type: 'json' };

const DOME = area(20, 9, 31, 11);

const WALL_FOOT = vec(2, 3);
const WALL_TOP = vec(2, 8);
const DOME_CEILING = vec(23.5, 15);
const CLOCK_FLOOR = vec(24, 2);
const CLOCK_PIER = vec(18, 7.5);
const CELLAR_CEILING = vec(34.5, 6);
const UNDER_LASER = vec(19, 2);

const byWall = (crossings: number) => [walkThrough('left', hasCrossed('me', crossings)), waitUntil(isStanding('me'))];
const byFloor = (crossings: number) => dropAt(CLOCK_FLOOR, all(hasCrossed('me', crossings), isStanding('me')));

const owl = [
  fireAt('a', WALL_FOOT),
  fireAt('b', WALL_TOP),
  ...byWall(1),
  walkTo(7),
  fireAt('b', DOME_CEILING),
  waitUntil(partnerHasPair(CLOCK_FLOOR, CLOCK_PIER)),
  byFloor(2),
  ...byWall(3),
  walkTo(21),
  waitUntil(isOn('eye')),
  fireAt('b', WALL_TOP),
  waitUntil(all(hasCrossed('partner', 2), isStanding('partner'))),
  walkTo(27),
  fireAt('b', DOME_CEILING),
  walkTo(36.4),
];

const lark = [
  walkTo(15),
  fireAt('b', CLOCK_PIER),
  walkTo(28),
  fireAt('a', CLOCK_FLOOR),
  waitUntil(partnerIsIn(DOME)),
  byFloor(1),
  walkTo(16),
  fireAt('b', CELLAR_CEILING),
  fireAt('a', UNDER_LASER),
  waitUntil(partnerHasPair(WALL_FOOT, WALL_TOP)),
  ...byWall(2),
  waitUntil(partnerHasPair(WALL_FOOT, DOME_CEILING)),
  ...byWall(3),
  walkTo(34.8),
];

export const jetLag: Chamber = {
  id: 'jet-lag',
  level: loadLevel(file),
  story: 'The observatory opens at night. The journey takes no time, and twelve hours.',
  keyElements: ['stars'],
  solution: [owl, lark],
};
