// The catch: only an upside-down robot goes up the shaft, and only an upright one passes under the acid, with no panel
// between the two. But a robot that falls upward, and is the heavier, is a lift for one that stands on its soles.
// One robot fails because the only panels are in floors and ceilings below the shaft, so it can go up the shaft only
// upside down, and cannot turn back at the top. The acid overhead is 14 m long, and the biggest robot that fits the
// shaft jumps under 10 m. The walkway's plate opens the hatch too, or a third player would have nobody to press the
// button.

import {
  all,
  area,
  type Chamber,
  dropAt,
  falls,
  fireAt,
  isIn,
  isOn,
  isStanding,
  isStill,
  jumpOnto,
  loadLevel,
  partnerIsIn,
  press,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './sole-mates.json' with { type: 'json' };

const UNDER_THE_HATCH = area(4, 4, 6, 6.5);

const rider = [
  walkTo(5),
  waitUntil(all(partnerIsIn(UNDER_THE_HATCH), isStill('partner'))),
  press(vec(6.8, 8.6), isOn('release')),
  waitUntil(isIn('me', area(4, 17.8, 6, 19))),
  walkTo(29),
];

const lift = [
  dropAt(19.5, area(16, 2, 21, 7)),
  walkTo(15.6),
  fireAt('a', vec(13, 2)),
  fireAt('b', vec(9.3, 2)),
  dropAt(13, all(falls('me', 'up'), isStanding('me'))),
  walkTo(5),
  waitUntil(isOn('walkway')),
  walkTo(21),
  jumpOnto(vec(24.5, 19)),
  walkTo(27.2),
];

export const soleMates: Chamber = {
  id: 'sole-mates',
  level: loadLevel(file),
  story: 'The can has re-entered the atmosphere without us. Make a U-turn when possible.',
  keyElements: ['walkway'],
  solution: [rider, lift],
};
