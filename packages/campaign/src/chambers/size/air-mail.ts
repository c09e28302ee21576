// The catch: one doubling makes the parcel heavy enough, but the fizzler splits its journey into two legs, and the wind
// must carry it between them. Doubled first, it is dropped in the loft; halved first, it arrives as it left. So it is
// posted twice: once back to the sender, to lighten it, and then through two doublings.
// One robot fails because the wind’s ceiling and the scales are seen from opposite sides of the fizzler, which closes
// its pair, and so drops the parcel in the loft. Every panel is too high for a robot.

import {
  all,
  type Chamber,
  carryTo,
  drop,
  fireAt,
  grab,
  hasScale,
  isOn,
  isStill,
  loadLevel,
  partnerHasPair,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './air-mail.json' with { type: 'json' };

const OVER_THE_FAN = vec(4, 11);
const [LOFT_WEST, LOFT_EAST] = [vec(14, 15), vec(26, 15)];
const OVER_THE_SCALES = vec(34, 15);

const sender = [
  walkTo(10.5),
  fireAt('b', OVER_THE_FAN),
  fireAt('a', vec(8, 11)),
  carryTo('parcel', 4),
  drop(),
  waitUntil(all(hasScale('parcel', 0.5), isStill('parcel'))),
  grab('parcel'),
  walkTo(18),
  fireAt('b', LOFT_WEST),
  walkTo(7),
  fireAt('a', OVER_THE_FAN),
  waitUntil(partnerHasPair(LOFT_EAST, OVER_THE_SCALES)),
  carryTo('parcel', 4),
  drop(),
  waitUntil(isOn('scale')),
  walkTo(37.8),
];

const forwarder = [
  walkTo(21),
  fireAt('a', LOFT_EAST),
  walkTo(33),
  fireAt('b', OVER_THE_SCALES),
  waitUntil(isOn('scale')),
  walkTo(39.2),
];

export const airMail: Chamber = {
  id: 'air-mail',
  level: loadLevel(file),
  story: 'I have looked up ferns. The page is wet, which I take as encouragement.',
  layout: 2,
  keyElements: ['parcel', 'draught'],
  solution: [sender, forwarder],
};
