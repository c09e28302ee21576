// The catch: only a night robot can shoot into the dome, and only a night robot can stand in it, but the trip takes twelve
// hours: you arrive by day and fall through the floor. Shoot at night and set out by day, with the second pair as a clock.
// One robot fails because its pair can't change its hour without leaving the dome. The fall from the dome does bring it
// back by day, but through a fizzler, which also stops shots from below. The grating stops a fling.

import {
  area,
  type Chamber,
  fireAt,
  hasCrossed,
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
const CELLAR_WALL = vec(31, 3);

const changeHour = (crossings: number) => [
  walkThrough('left', hasCrossed('me', crossings)),
  waitUntil(isStanding('me')),
];

const owl = [
  fireAt('a', WALL_FOOT),
  fireAt('b', WALL_TOP),
  ...changeHour(1),
  walkTo(7),
  fireAt('b', DOME_CEILING),
  waitUntil(partnerIsIn(area(20, 2, 31, 4))),
  fireAt('a', CELLAR_WALL),
  waitUntil(partnerHasPair(WALL_FOOT, WALL_TOP)),
  ...changeHour(2),
  waitUntil(partnerIsIn(area(27, 9, 38, 11))),
  walkThrough('right', DOME),
  walkTo(34.8),
];

const lark = [
  walkTo(21),
  waitUntil(partnerHasPair(CELLAR_WALL, DOME_CEILING)),
  walkTo(12),
  fireAt('a', WALL_FOOT),
  fireAt('b', WALL_TOP),
  walkThrough('right', DOME),
  walkTo(36.4),
];

export const jetLag: Chamber = {
  id: 'jet-lag',
  level: loadLevel(file),
  story: 'The observatory opens at night. The journey takes no time, and twelve hours.',
  keyElements: ['stars'],
  solution: [owl, lark],
};
