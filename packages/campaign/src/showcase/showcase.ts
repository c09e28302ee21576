// The level behind the home screen. It is not in the campaign, so watching it spoils nothing.
// Its low `maxSpeed` makes every lap of the endless fall the same, so the fling lands on the ledge whenever it is sprung.

import { type Box, loadLevel, type Vec, vec } from '@throughline/sim';
import type { Chamber } from '../chamber.ts';
import { type Condition, cubeIsLeftIn, isPressed, partnerHasPair, partnerIsIn } from '../conditions.ts';
import { dropAt, fireAt, type Goal, grab, putDown, waitUntil, walkThrough, walkTo } from '../goals.ts';
import file from './showcase.json' with { type: 'json' };

const FLOOR = vec(7, 1);
const CEILING = vec(7, 10);
const LAUNCHER = vec(2.5, 2.5);
const LEDGE: Box = { left: 14, bottom: 6, right: 19, top: 10 };
const EXIT_ROOM: Box = { left: 15, bottom: 1, right: 19, top: 5 };
const GROUND: Box = { left: 1, bottom: 1, right: 14, top: 2 };

/** Laps of the endless fall before the exit is moved: about four seconds of it. */
const LAPS = 9;

/** With no pause after it. Nothing here is predicted, so there is no correction to wait for. */
const briskly = (goal: Goal): Goal => ({ ...goal, settleTicks: 1 });

const flyerHasLapped: Condition = ({ state }) =>
  state.bodies.some(({ id, crossings }) => id === 0 && crossings >= LAPS);

function throwToward(look: Vec): Goal {
  return briskly({ ...putDown('right'), pursue: () => ({ look, press: 'throw' }) });
}

const flyer = [
  briskly(fireAt('a', vec(19, 7))),
  briskly(fireAt('b', vec(1, 7))),
  waitUntil(partnerHasPair(FLOOR, CEILING)),
  dropAt(FLOOR.x, LEDGE),
  walkTo(17),
  grab('cube'),
  walkTo(15),
  walkTo(17),
  throwToward(vec(1, 0.22)),
  walkTo(14.8),
  waitUntil(isPressed('plate')),
  fireAt('b', vec(19, 2)),
  walkThrough('right', EXIT_ROOM),
  walkTo(17.9),
];

const launcher = [
  briskly(fireAt('a', FLOOR)),
  fireAt('b', CEILING),
  briskly(waitUntil(flyerHasLapped)),
  fireAt('b', LAUNCHER),
  waitUntil(partnerIsIn(LEDGE)),
  // Only for the view.
  fireAt('b', CEILING),
  waitUntil(cubeIsLeftIn('cube', GROUND)),
  walkTo(12.9),
  grab('cube'),
  walkTo(10.6),
  putDown('left'),
  waitUntil(partnerIsIn(EXIT_ROOM)),
  walkTo(14.5),
  walkTo(16.4),
];

export const SHOWCASE: Chamber = {
  id: 'showcase',
  level: loadLevel(file),
  hint: 'Fall for ever between floor and ceiling while your partner moves the upper portal to the slope.',
  solution: [flyer, launcher],
};
