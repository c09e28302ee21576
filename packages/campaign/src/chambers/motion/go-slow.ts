// The catch: a portal on the hammer swallows a robot and throws it up the shaft, but too low, and the express lane into the
// hammer's cage only makes that worse. The way to a faster hammer is a slower robot, yet leaving by the lane just undoes
// coming by it. So come in through the hammer's own portal, leave by the lane, and come in through the portal again.
// One robot fails because the hammer only comes down while somebody is on a plate, far from it and from any panel.

import {
  all,
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasCrossed,
  holdKeys,
  isIn,
  jumpAcross,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './go-slow.json' with { type: 'json' };

const [HAMMER, SHAFT] = [vec(8, 6.5), vec(19.5, 3)];
const [ANVIL, UPSTAIRS] = [area(7.6, 3, 8.4, 4), area(21.5, 9, 31, 14)];

const enterCage = dropAt(SHAFT.x, area(2, 3, 11, 4));
export const slowDown = [enterCage, walkThrough('left', area(30, 3, 33, 5)), enterCage];
export const beStruck = [
  walkTo(8),
  holdKeys(null, isIn('me', area(17, 9.5, 21, 14))),
  holdKeys('right', isIn('me', UPSTAIRS)),
];

const isReady = all(partnerIsIn(ANVIL), hasCrossed('partner', 3));

const gunner = [
  walkTo(13),
  fireAt('a', HAMMER),
  walkTo(17),
  fireAt('b', SHAFT),
  waitUntil(isReady),
  jumpAcross(17.6, 23),
  walkTo(30),
  waitUntil(partnerIsIn(UPSTAIRS)),
  ...slowDown,
  ...beStruck,
  walkTo(27.6),
];

const pioneer = [
  waitUntil(partnerHasPair(HAMMER, SHAFT)),
  ...slowDown,
  ...beStruck,
  walkTo(22.5),
  waitUntil(isReady),
  walkTo(24.5),
  waitUntil(partnerIsIn(area(17, 3, 31, 14))),
  walkTo(29.2),
];

export const goSlow: Chamber = {
  id: 'go-slow',
  level: loadLevel(file),
  story: 'We are running late. Happily, there is an express lane.',
  keyElements: ['hammer', 'express'],
  solution: [gunner, pioneer],
};
