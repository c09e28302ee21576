// The level behind the home screen. It is not in the campaign, so watching it spoils nothing.
// Its low `maxSpeed` makes every lap of the endless fall the same, so the fling lands on the ledge whenever it is sprung.

import {
  area,
  briskly,
  type Chamber,
  drop,
  dropAt,
  fireAt,
  grab,
  hasCrossed,
  isLeftIn,
  isOn,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  throwToward,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../script.ts';
import file from './showcase.json' with { type: 'json' };

const FLOOR = vec(7, 1);
const CEILING = vec(7, 10);
const LAUNCHER = vec(2.5, 2.5);
const LEDGE = area(14, 6, 19, 10);
const EXIT_ROOM = area(15, 1, 19, 5);
const GROUND = area(1, 1, 14, 2);

/** Laps of the endless fall before the exit is moved: about four seconds of it. */
const LAPS = 9;

const flyer = [
  briskly(fireAt('a', vec(19, 7))),
  briskly(fireAt('b', vec(1, 7))),
  waitUntil(partnerHasPair(FLOOR, CEILING)),
  dropAt(FLOOR.x, LEDGE),
  walkTo(17),
  grab('cube'),
  walkTo(15),
  walkTo(17),
  briskly(throwToward(12.4)),
  walkTo(14.8),
  waitUntil(isOn('plate')),
  fireAt('b', vec(19, 2)),
  walkThrough('right', EXIT_ROOM),
  walkTo(17.9),
];

const launcher = [
  briskly(fireAt('a', FLOOR)),
  fireAt('b', CEILING),
  briskly(waitUntil(hasCrossed('partner', LAPS))),
  fireAt('b', LAUNCHER),
  waitUntil(partnerIsIn(LEDGE)),
  // Only for the view.
  fireAt('b', CEILING),
  waitUntil(isLeftIn('cube', GROUND)),
  walkTo(12.9),
  grab('cube'),
  walkTo(10.6),
  drop('left'),
  waitUntil(partnerIsIn(EXIT_ROOM)),
  walkTo(14.5),
  walkTo(16.4),
];

export const SHOWCASE: Chamber = {
  id: 'showcase',
  level: loadLevel(file),
  solution: [flyer, launcher],
};
