// The catch: each robot can shed its own gun's colour and shoot into the loft of that colour, but then the beam meets the
// blue pair first, and either goes out or arrives with its blue still in it. It must gain red first, so each robot borrows
// the other's pair to shoot into the other's loft. The one that gave up red needs it back, to stand at the door.
// One robot fails because turning blue to red takes both filters.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasCrossed,
  hasPortal,
  isOn,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './something-borrowed.json' with { type: 'json' };

const LOFT = area(22, 9, 31, 11);

const WEST_FOOT = vec(2, 3);
const WEST_TOP = vec(2, 6.5);
const EAST_FOOT = vec(31, 3);
const EAST_TOP = vec(31, 6.5);
const FACING_LASER = vec(11, 12);
const FACING_EYE = vec(22, 14);
const UNDER_PIER = vec(20.5, 9);
const FLOOR = vec(20.5, 2);

const red = [
  walkTo(15),
  fireAt('a', EAST_FOOT),
  fireAt('b', EAST_TOP),
  waitUntil(partnerHasPair(WEST_FOOT, WEST_TOP)),
  walkThrough('left', hasCrossed('me', 1)),
  walkTo(17),
  waitUntil(hasPortal('partner', 'b', FACING_EYE)),
  fireAt('a', UNDER_PIER),
  fireAt('b', EAST_FOOT),
  waitUntil(hasCrossed('partner', 2)),
  walkTo(5),
  fireAt('b', FACING_LASER),
  waitUntil(partnerIsIn(area(28, 9, 37, 11))),
  dropAt(FLOOR, LOFT),
  walkTo(34.2),
];

const blue = [
  fireAt('a', WEST_FOOT),
  fireAt('b', WEST_TOP),
  waitUntil(partnerHasPair(EAST_FOOT, EAST_TOP)),
  walkThrough('right', hasCrossed('me', 1)),
  walkTo(28),
  waitUntil(hasCrossed('partner', 1)),
  fireAt('b', FACING_EYE),
  waitUntil(partnerHasPair(UNDER_PIER, EAST_FOOT)),
  walkThrough('right', hasCrossed('me', 2)),
  walkTo(22.4),
  fireAt('a', FLOOR),
  waitUntil(isOn('eye')),
  dropAt(FLOOR, LOFT),
  walkTo(35.8),
];

export const somethingBorrowed: Chamber = {
  id: 'something-borrowed',
  level: loadLevel(file),
  story: 'I ordered a red light. They say that blue is very nearly the same.',
  keyElements: ['floor'],
  solution: [blue, red],
};
