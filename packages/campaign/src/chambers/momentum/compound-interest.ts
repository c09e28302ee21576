// The catch: bouncing between two floor portals builds up height, but a fizzler closes the bouncer's pair, so each must
// borrow the other's. Upstairs only one end fits under the shaft, and a roof stops the bounce at the other. A bouncy roof
// hands the speed back. The upright fizzler keeps a pair from joining the hall's long drop to the shaft.
// One robot fails because the hall's fizzler lies so low that a robot under it is touching it. So it can't fire its pair
// again on the way down, and one trip through gets nowhere near the landing.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  holdKeys,
  isIn,
  isOn,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './compound-interest.json' with { type: 'json' };

const [HALL_LEFT, HALL_RIGHT] = [vec(10, 2), vec(13, 2)];
const [UNDER_RUBBER, UNDER_SHAFT] = [vec(28, 10), vec(34, 10)];
const LANDING = area(16, 10, 35, 13);
const SUMMIT = area(23, 20, 33, 24);

/** Bounces with no key down until it is level with the landing, and steers onto that. */
const climbHall = (well: number) => [
  dropAt(well, isIn('me', area(12, 11.5, 16, 15))),
  holdKeys('right', isIn('me', LANDING)),
];

const lender = [
  waitUntil(partnerIsIn(area(14.5, 2, 16, 4))),
  walkTo(7),
  fireAt('a', HALL_LEFT),
  fireAt('b', HALL_RIGHT),
  waitUntil(isOn('landing')),
  ...climbHall(HALL_LEFT.x),
  walkTo(25),
  waitUntil(partnerHasPair(UNDER_RUBBER, UNDER_SHAFT)),
  dropAt(UNDER_RUBBER.x, isIn('me', area(23, 21, 35, 24))),
  holdKeys('left', isIn('me', SUMMIT)),
  walkTo(25.3),
];

const borrower = [
  walkTo(15.1),
  waitUntil(partnerHasPair(HALL_LEFT, HALL_RIGHT)),
  ...climbHall(HALL_RIGHT.x - 0.8),
  walkTo(19.5),
  waitUntil(partnerIsIn(LANDING)),
  walkTo(31),
  fireAt('a', UNDER_RUBBER),
  fireAt('b', UNDER_SHAFT),
  waitUntil(isOn('summit')),
  dropAt(UNDER_SHAFT.x, isIn('me', area(23, 21, 35, 24))),
  holdKeys('left', isIn('me', SUMMIT)),
  walkTo(26.7),
];

export const compoundInterest: Chamber = {
  id: 'compound-interest',
  level: loadLevel(file),
  story: 'We are behind schedule, but with every lap we get there faster.',
  solution: [lender, borrower],
};
