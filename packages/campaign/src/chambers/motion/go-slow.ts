// The catch: a portal on the hammer swallows a robot and throws it up the shaft, but too low, and the express lane only makes
// that worse. The hammer keeps the level's time, so the way to a faster hammer is a slower robot: take the lane backward.
// One robot fails because the hammer only comes down while somebody is on a plate, far from it and from any panel.

import {
  area,
  type Chamber,
  fireAt,
  holdKeys,
  isIn,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './go-slow.json' with { type: 'json' };

const [HAMMER, SHAFT] = [vec(8, 6.5), vec(19.5, 3)];
const [ANVIL, UPSTAIRS] = [area(7.6, 3, 8.4, 4), area(21.5, 9, 31, 14)];

export const slowDown = walkThrough('right', area(2, 3, 5, 5));
export const beStruck = [
  walkTo(8),
  holdKeys(null, isIn('me', area(17, 9.5, 21, 14))),
  holdKeys('right', isIn('me', UPSTAIRS)),
];

const gunner = [
  walkTo(10.5),
  fireAt('a', HAMMER),
  walkTo(22),
  fireAt('b', SHAFT),
  waitUntil(partnerIsIn(ANVIL)),
  walkTo(30),
  waitUntil(partnerIsIn(UPSTAIRS)),
  slowDown,
  ...beStruck,
  walkTo(27.6),
];

const pioneer = [
  slowDown,
  ...beStruck,
  walkTo(22.5),
  waitUntil(partnerIsIn(ANVIL)),
  walkTo(24.5),
  waitUntil(partnerIsIn(area(17, 3, 31, 14))),
  walkTo(29.2),
];

export const goSlow: Chamber = {
  id: 'go-slow',
  level: loadLevel(file),
  story: 'We are running late. I suggest that we run later.',
  keyElements: ['hammer', 'express'],
  solution: [gunner, pioneer],
};
