// One robot fails because the second bounce takes it through a fizzler, which closes its own pair, and it takes five to
// reach the landing. On the way down it has a fifth of a second below the fizzler to fire both ends again.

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

const [HALL_LEFT, HALL_RIGHT] = [vec(10, 2), vec(14, 2)];
const [UNDER_RUBBER, UNDER_SHAFT] = [vec(28, 10), vec(34, 10)];
const LANDING = area(16, 10, 35, 13);
const SUMMIT = area(23, 20, 33, 24);

/** Bounces with no key down until it is level with the landing, and steers onto that. */
const climbHall = (well: number) => [
  dropAt(well, isIn('me', area(12, 11.5, 16, 15))),
  holdKeys('right', isIn('me', LANDING)),
];

const lender = [
  waitUntil(partnerIsIn(area(11.5, 2, 13, 4))),
  walkTo(7.5),
  fireAt('a', HALL_LEFT),
  walkTo(8),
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
  walkTo(12),
  waitUntil(partnerHasPair(HALL_LEFT, HALL_RIGHT)),
  ...climbHall(HALL_RIGHT.x),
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
