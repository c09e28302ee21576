// The catch: the lifts are caged, but a bridge that comes out of one is a floor that rises with it. It stops half way. The
// counterweight has come down to the same height, so move the portal across under your own feet, and let go of the plate.
// One robot fails because the bridge only rises while somebody is down on the plate.

import {
  all,
  area,
  type Chamber,
  fireAt,
  hasPortal,
  isIn,
  jumpOnto,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './all-change.json' with { type: 'json' };

const SOURCE = vec(32, 6);
export const [LIFT, COUNTERWEIGHT] = [vec(9.3, 3.4), vec(23.7, 9.4)];
const HALF_WAY = area(11, 10.2, 21, 11.2);
export const TOP = area(11, 16.4, 21, 18);
const [LOFT, HALL] = [area(2, 16, 11, 20), area(11, 3, 16, 5)];

const first = [
  walkTo(14),
  waitUntil(isIn('me', TOP)),
  walkTo(9.5),
  waitUntil(all(partnerIsIn(HALL), hasPortal('partner', 'b', LIFT))),
  walkTo(7),
  waitUntil(hasPortal('partner', 'b', COUNTERWEIGHT)),
  walkTo(3),
];

const second = [
  walkTo(30),
  fireAt('a', SOURCE),
  jumpOnto(vec(19.5, 3)),
  fireAt('b', LIFT),
  walkTo(22.2),
  waitUntil(partnerIsIn(HALF_WAY)),
  fireAt('b', COUNTERWEIGHT),
  walkTo(24.5),
  waitUntil(partnerIsIn(LOFT)),
  jumpOnto(vec(19.5, 3)),
  walkTo(14),
  fireAt('b', LIFT),
  waitUntil(isIn('me', HALF_WAY)),
  fireAt('b', COUNTERWEIGHT),
  waitUntil(isIn('me', TOP)),
  walkTo(4.6),
];

export const allChange: Chamber = {
  id: 'all-change',
  level: loadLevel(file),
  story: 'This service terminates half way up. Please take your floor with you.',
  keyElements: ['bridge', 'lift', 'counterweight'],
  solution: [first, second],
};
