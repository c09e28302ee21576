// The catch: the platform takes a fling, and there is nowhere to fall from. A run into a portal lifts a robot about a metre,
// and so does being run over by one. The speeds add, so run head-on at the train.
// Teaches that a portal's own speed counts, on which Return ticket and Express delivery build.
// One robot fails because the engine stops dead when the plate is left.

import {
  area,
  briskly,
  type Chamber,
  fireAt,
  holdKeys,
  isIn,
  jumpAcross,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  statusIs,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './right-of-way.json' with { type: 'json' };

const [NOSE, SHAFT] = [vec(8, 3), vec(26.5, 2)];
const PLATFORM = area(28.5, 6, 37, 11);

/** Meets the engine as it comes, and steers onto the platform at the top of the fling. */
export const charge = [
  briskly(waitUntil(statusIs<'platform'>('engine', ({ rate = 0, travelled }) => rate > 0 && travelled < 2))),
  holdKeys('left', isIn('me', area(24, 5, 28, 11))),
  holdKeys(null, isIn('me', area(24, 6.2, 28, 11))),
  holdKeys('right', isIn('me', PLATFORM)),
];

const first = [
  fireAt('a', NOSE),
  walkTo(24),
  fireAt('b', SHAFT),
  walkTo(22.5),
  ...charge,
  walkTo(31.5),
  waitUntil(partnerIsIn(PLATFORM)),
  walkTo(35.8),
];

const second = [
  waitUntil(partnerHasPair(NOSE, SHAFT)),
  walkTo(32.5),
  waitUntil(partnerIsIn(PLATFORM)),
  jumpAcross(28.4, 22.5),
  ...charge,
  walkTo(34.2),
];

export const rightOfWay: Chamber = {
  id: 'right-of-way',
  level: loadLevel(file),
  story: 'Your train is now approaching. Please stand well back, or whatever it is you do.',
  isTeaching: true,
  keyElements: ['engine'],
  solution: [first, second],
};
