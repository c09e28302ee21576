// The catch: the beam has to go upstairs and come back, but the only window that it can go up by has a receiver over it,
// where no portal fits. The mirror turns it into a portal instead. That darkens the receiver that opens the sender's door,
// so the sender has to leave first, with its pair still open.
// One robot fails because glass stops its shots. The laser is downstairs, and the last door's receiver faces only the
// upstairs ceiling.

import {
  area,
  type Chamber,
  carryTo,
  drop,
  dropAt,
  fireAt,
  isOn,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './return-to-sender.json' with { type: 'json' };

const LOBBY = area(23, 2, 31, 4);

const FACING_LASER = vec(2, 6.5);
const UNDER_WEST_WINDOW = vec(6.5, 2);
const UPSTAIRS_WALL = vec(2, 11);
const OVER_EAST_WINDOW = vec(14.5, 16);

const sender = [
  walkTo(8.6),
  fireAt('a', FACING_LASER),
  fireAt('b', UNDER_WEST_WINDOW),
  walkTo(26.4),
  waitUntil(isOn('lower-eye')),
  walkTo(30.2),
];

const returner = [
  waitUntil(partnerIsIn(LOBBY)),
  fireAt('a', UPSTAIRS_WALL),
  fireAt('b', OVER_EAST_WINDOW),
  carryTo('mirror', UNDER_WEST_WINDOW.x - 0.2),
  drop('left'),
  dropAt(25, LOBBY),
  walkTo(28.8),
];

export const returnToSender: Chamber = {
  id: 'return-to-sender',
  level: loadLevel(file),
  story: 'Water, as promised: eleven billion tonnes. It does not pour, but nobody specified.',
  isTeaching: true,
  keyElements: ['mirror'],
  layout: 2,
  solution: [sender, returner],
};
