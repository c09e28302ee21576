// The catch: the burners run while either beam gets home, and there are two beams for one robot to block. It can stand where
// they cross. It then has nobody to shade it in turn, so the first one through steals the low beam, and uses it to work
// the lift that takes it up into the high one.
// One robot fails because the burners are back three ticks after it steps out of either beam, and neither beam runs
// through their tunnel. On its side neither beam ends on a panel, and there is no thing to leave in one: the two mirrors
// overhead are behind glass. The fizzler keeps a pair from spanning the tunnel, and every spawn is before it.

import {
  all,
  area,
  briskly,
  type Chamber,
  carryTo,
  drop,
  dropAt,
  fireAt,
  grab,
  isIn,
  isOn,
  isStill,
  jumpAcross,
  loadLevel,
  not,
  partnerIsIn,
  statusIs,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './throw-shade.json' with { type: 'json' };

const YARD = area(2, 9, 15, 11);
const HALL = area(23, 3, 38, 9);
const LEDGE = area(34, 12, 38, 16);

const CROSSING = vec(11.5, 12);
const HALL_WALL = vec(23, 5);
const UNDER_LEDGE = vec(36, 10);

const LIFT_X = 32.5;
const liftIsDown = statusIs<'platform'>('lift', ({ travelled }) => travelled === 0);
const liftIsUp = statusIs<'platform'>('lift', ({ travelled }) => travelled === 8);

const firstThrough = [
  walkTo(14),
  waitUntil(all(partnerIsIn(area(11, 12, 12, 13)), isStill('partner'), not(isOn('either')))),
  dropAt(25, HALL),
  fireAt('a', HALL_WALL),
  grab('mirror'),
  walkTo(30),
  carryTo('mirror', 27.5),
  drop('left'),
  walkTo(LIFT_X),
  fireAt('b', UNDER_LEDGE),
  waitUntil(liftIsUp),
  walkTo(37.2),
];

const firstShade = [
  walkTo(2.7),
  jumpAcross(3.6, 9),
  walkTo(CROSSING),
  waitUntil(partnerIsIn(HALL)),
  dropAt(6, area(2, 9, 8, 12)),
  walkTo(9),
  waitUntil(all(isIn('me', YARD), partnerIsIn(LEDGE), not(isOn('either')))),
  dropAt(25, HALL),
  // Standing in the beam calls the lift down, and it waits long enough to be boarded.
  walkTo(24.3),
  briskly(waitUntil(liftIsDown)),
  jumpAcross(25.5, LIFT_X),
  waitUntil(liftIsUp),
  walkTo(35.6),
];

export const throwShade: Chamber = {
  id: 'throw-shade',
  level: loadLevel(file),
  story: 'I have turned the lasers up a little, to melt one cupful.',
  keyElements: ['mirror'],
  solution: [firstThrough, firstShade],
};
