// One robot fails because the parcel must double twice, and only the wind can take it from one pair to the next. Moving
// either end stops the wind and drops it out of reach, and no one place has sight of both ends of the second pair.
// No robot can get to a panel, so none can grow or reach the plate.

import {
  type Chamber,
  carryTo,
  drop,
  fireAt,
  isOn,
  loadLevel,
  partnerHasPair,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './air-mail.json' with { type: 'json' };

const CHIMNEY = vec(3, 9);
const LOFT_WIDE = vec(8, 14);
const LOFT_NARROW = vec(20, 14);
const VAULT = vec(33, 10);

const sender = [
  fireAt('a', CHIMNEY),
  walkTo(13),
  fireAt('b', LOFT_WIDE),
  carryTo('parcel', 3),
  waitUntil(partnerHasPair(LOFT_NARROW, VAULT)),
  drop(),
  walkTo(28),
  waitUntil(isOn('scale')),
  walkTo(33.6),
];

const forwarder = [
  fireAt('a', LOFT_NARROW),
  walkTo(27.5),
  fireAt('b', VAULT),
  walkTo(30),
  waitUntil(isOn('scale')),
  walkTo(35.2),
];

export const airMail: Chamber = {
  id: 'air-mail',
  level: loadLevel(file),
  story: 'I have looked up ferns. The page is wet, which I take as encouragement.',
  solution: [sender, forwarder],
};
