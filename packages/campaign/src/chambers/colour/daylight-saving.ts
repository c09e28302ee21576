// The catch: the gate wants ten laps of an endless fall, but each lap moves the hour, and the night's veil ends the fall
// after four at most, forward or backward. So far the hour was a thing to change. Here two pairs in one loop, one
// backward and one forward, hold it still.
// One robot fails because it would have to swap both ends of its pair twice, in laps of a fifth of a second.

import {
  all,
  type Chamber,
  dropAt,
  fireAt,
  isOn,
  isStanding,
  loadLevel,
  partnerHasPair,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './daylight-saving.json' with { type: 'json' };

const WEST_FLOOR = vec(13, 2);
const WEST_CEILING = vec(13, 10);
const EAST_FLOOR = vec(19, 2);
const EAST_CEILING = vec(19, 10);
const OUT_OF_THE_WAY = vec(27, 10);

const faller = [
  walkTo(11),
  fireAt('b', WEST_FLOOR),
  fireAt('a', EAST_CEILING),
  waitUntil(partnerHasPair(EAST_FLOOR, WEST_CEILING)),
  dropAt(WEST_FLOOR, all(isOn('gate'), isStanding('me'))),
  walkTo(30.6),
];

const keeper = [
  walkTo(21),
  fireAt('a', EAST_FLOOR),
  fireAt('b', WEST_CEILING),
  waitUntil(isOn('gate')),
  fireAt('a', OUT_OF_THE_WAY),
  walkTo(32.3),
];

export const daylightSaving: Chamber = {
  id: 'daylight-saving',
  level: loadLevel(file),
  story: 'We must be there by sunset. I have therefore cancelled it.',
  keyElements: ['gate'],
  solution: [faller, keeper],
};
