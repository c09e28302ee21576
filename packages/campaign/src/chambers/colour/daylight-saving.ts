// The catch: the gate wants ten laps of an endless fall, but each lap moves the hour, and the night's veil ends the fall
// after four at most. Two falls side by side, one pair backward and one forward, hold the hour still, but then it is always
// day, and the gate can be passed only at night. So the gate goes inside the loop, and the loop lies across dusk: every
// lap falls at 16:30 and passes the gate at 19:30.
// One robot fails because it would have to swap both ends of its pair twice, in laps of a fifth of a second.

import {
  all,
  type Chamber,
  dropAt,
  fireAt,
  hasCrossed,
  hasPortal,
  holdKeys,
  isOn,
  isStanding,
  loadLevel,
  partnerHasPair,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './daylight-saving.json' with { type: 'json' };

const FLOOR = vec(12.5, 2);
const CEILING = vec(12.5, 10);
const BEFORE_GATE = vec(17, 7.6);
const AFTER_GATE = vec(20, 7.6);
const OUT_OF_THE_WAY = vec(27, 10);

const faller = [
  walkTo(19),
  fireAt('b', BEFORE_GATE),
  walkTo(10),
  fireAt('a', FLOOR),
  waitUntil(partnerHasPair(CEILING, AFTER_GATE)),
  dropAt(FLOOR, hasCrossed('me', 1)),
  walkThrough('right', hasCrossed('me', 2)),
  holdKeys(null, all(isOn('gate'), isStanding('me'))),
  walkTo(30.6),
];

const keeper = [
  waitUntil(hasPortal('partner', 'a', FLOOR)),
  walkTo(18),
  fireAt('b', AFTER_GATE),
  walkTo(15.5),
  fireAt('a', CEILING),
  walkTo(24),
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
