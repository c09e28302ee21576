// The catch: a wind through a pair blows only one way, the way round takes three, and leaving the cab closes your pair. So
// one robot moves the wind while the other rides. On the second trip the new driver can't see the upward turn, and the
// rider has to make that one itself, from the end of the driver's wind.
// One robot fails because the only way out of the cab is a fizzler, which closes the pair that carries the wind. The
// panel that the lower fan blows on is seen only from the cab, and the upper fan's only from the top deck, so it cannot
// make a new wind as it falls. Every panel is too high or behind grating, and the checkpoint is on the top deck.

import {
  area,
  briskly,
  type Chamber,
  dropAt,
  fireAt,
  holdKeys,
  isIn,
  isOn,
  isStanding,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './back-seat-driver.json' with { type: 'json' };

const LOW_CORNER = area(31.5, 6, 33, 8);
const HIGH_CORNER = area(31, 19.5, 33, 21);
const OVER_DECK = area(2, 17, 14, 21);

const CAB_FAN = vec(14, 15);
const DECK_FAN = vec(8, 23);
const EASTWARD = vec(2, 7);
const UPWARD = vec(32, 2);
const WESTWARD = vec(36, 20);
const BEHIND_SHUTTER = vec(36, 7);

const HATCH_X = 10;
const getOff = [briskly(waitUntil(isIn('me', OVER_DECK))), holdKeys('down', isStanding('me'))];

const firstDriver = [
  waitUntil(partnerIsIn(area(9, 11, 12, 14))),
  walkTo(12.9),
  fireAt('a', CAB_FAN),
  walkTo(22),
  fireAt('b', EASTWARD),
  walkTo(27),
  waitUntil(partnerIsIn(LOW_CORNER)),
  fireAt('b', UPWARD),
  waitUntil(partnerIsIn(HIGH_CORNER)),
  fireAt('b', WESTWARD),
  walkTo(12),
  waitUntil(partnerHasPair(DECK_FAN, EASTWARD)),
  dropAt(HATCH_X, isIn('me', LOW_CORNER)),
  waitUntil(isOn('plate')),
  fireAt('a', BEHIND_SHUTTER),
  fireAt('b', UPWARD),
  ...getOff,
  walkTo(13.7),
];

const firstRider = [
  walkTo(11.5),
  waitUntil(partnerHasPair(CAB_FAN, EASTWARD)),
  dropAt(HATCH_X, isIn('me', LOW_CORNER)),
  ...getOff,
  walkTo(6),
  fireAt('a', DECK_FAN),
  fireAt('b', EASTWARD),
  walkTo(9),
  waitUntil(partnerIsIn(HIGH_CORNER)),
  fireAt('b', WESTWARD),
  walkTo(15.5),
];

export const backSeatDriver: Chamber = {
  id: 'back-seat-driver',
  level: loadLevel(file),
  story: 'One of you will now give the other directions. See how you like it.',
  keyElements: ['plate'],
  solution: [firstDriver, firstRider],
};
