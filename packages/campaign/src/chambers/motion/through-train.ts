// The catch: one robot rides the tram's roof while the other holds the plate, but the plate is on the track, and the tram
// pushes its driver off. With a portal on its front and another on its back, it passes through the driver, who never moves.
// One robot fails because the tram turns back when the plate is left, and only its roof is high enough for the far side.

import {
  all,
  area,
  type Chamber,
  fireAt,
  hasPortal,
  isIn,
  isStill,
  jumpOnto,
  loadLevel,
  partnerIsIn,
  statusIs,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './through-train.json' with { type: 'json' };

const [BACK, FRONT, OVER_GANTRY] = [vec(8, 2.6), vec(9.5, 2.6), vec(2, 10)];
export const ROOF = 8.9;
const FAR_SIDE = area(31, 6, 39, 10);

export const tramIsHome = statusIs<'platform'>('tram', ({ travelled }) => travelled === 0);
export const alight = [waitUntil(isIn('me', area(29.5, 5, 31, 7))), jumpOnto(vec(32, 6))];
const isAboard = all(partnerIsIn(area(8, 5, 9.6, 5.9)), isStill('partner'));

const driver = [
  walkTo(6.6),
  fireAt('b', BACK),
  walkTo(13),
  fireAt('a', FRONT),
  waitUntil(isAboard),
  walkTo(20.3),
  waitUntil(partnerIsIn(FAR_SIDE)),
  walkTo(14),
  waitUntil(tramIsHome),
  walkTo(16),
  fireAt('b', OVER_GANTRY),
  walkThrough('left', area(2, 6, 8, 12)),
  walkTo(ROOF),
  ...alight,
  walkTo(36.4),
];

const rider = [
  waitUntil(hasPortal('partner', 'a', FRONT)),
  walkTo(ROOF),
  ...alight,
  waitUntil(isAboard),
  walkTo(34),
  waitUntil(partnerIsIn(FAR_SIDE)),
  walkTo(38),
];

export const throughTrain: Chamber = {
  id: 'through-train',
  level: loadLevel(file),
  story: 'The next train does not stop here. It does not stop for you, either.',
  keyElements: ['tram'],
  solution: [driver, rider],
};
