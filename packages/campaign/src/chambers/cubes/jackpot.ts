// The catch: the scale wants 330 kg, and when every ball has been sent round to it, it reads 200. The rest is the robots.
// Each cell also holds the plate that clears the other’s way.
// One robot fails by arithmetic: with all five balls it weighs 270 kg. The small balls are shut away until the scale pays.

import {
  all,
  area,
  type Chamber,
  dropAt,
  fireAt,
  fireWhenClear,
  hasPortal,
  isIn,
  isOn,
  loadLevel,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './jackpot.json' with { type: 'json' };

const CHUTE = area(12, 16, 26, 23);
const SCALE = area(23, 2, 37, 7);

const WEST_HOPPER = vec(3, 9);
const CHUTE_CEILING = vec(13, 23);
const EAST_HOPPER = vec(25, 10);
const SCALE_WALL = vec(37, 4.5);

const ballsAreWeighed = all(...[1, 2, 3, 4, 5].map((ball) => isIn(`ball-${ball}`, SCALE)));

const sender = [
  walkTo(12.5),
  waitUntil(hasPortal('partner', 'b', SCALE_WALL)),
  walkTo(6.5),
  fireAt('b', CHUTE_CEILING),
  walkTo(5),
  waitUntil(isOn('east-plate')),
  fireAt('a', WEST_HOPPER),
  waitUntil(ballsAreWeighed),
  dropAt(WEST_HOPPER.x, isIn('me', CHUTE)),
  dropAt(EAST_HOPPER.x, isOn('paid')),
  walkTo(15.4),
];

const catcher = [
  walkTo(34.5),
  fireWhenClear('b', SCALE_WALL),
  walkTo(26.2),
  fireAt('a', EAST_HOPPER),
  walkTo(29.5),
  waitUntil(ballsAreWeighed),
  dropAt(EAST_HOPPER.x, isOn('paid')),
  walkTo(13.8),
];

export const jackpot: Chamber = {
  id: 'jackpot',
  level: loadLevel(file),
  story: 'The can is ready. It weighs 330 kg, so I have had it sent on ahead.',
  needsThingsUntil: 'paid',
  solution: [sender, catcher],
};
