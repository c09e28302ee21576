// One robot fails because only the endless fall is fast enough, and the high panel faces away from anyone who is in it.
// A single drop into the floor gives 13 m/s, and the speed gate takes about 20. A jump on landing stretches that drop's
// fling to the far side, so the gate opens a barrier there.

import {
  area,
  bodyIs,
  type Chamber,
  dropAt,
  fireAt,
  holdKeys,
  isFasterThan,
  isIn,
  isOn,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './wait-for-it.json' with { type: 'json' };

const FLOOR = vec(4, 9);
const CEILING = vec(4, 14);
const MUZZLE = vec(7, 17);
const FAR_SIDE = area(27, 7, 36, 9);

const gunner = [
  fireAt('a', FLOOR),
  fireAt('b', CEILING),
  waitUntil(isFasterThan('partner', 26)),
  fireAt('b', MUZZLE),
  waitUntil(isOn('radar')),
  waitUntil(partnerIsIn(FAR_SIDE)),
  walkTo(9.5),
  holdKeys('right', isIn('me', area(13.3, 0, 27, 14))),
  holdKeys('right', isIn('me', area(21, 0, 27, 14)), { jump: true }),
  holdKeys(
    null,
    bodyIs('me', ({ velocity }) => velocity.y > 5),
  ),
  walkTo(32.5),
];

const faller = [waitUntil(partnerHasPair(FLOOR, CEILING)), dropAt(FLOOR.x, FAR_SIDE), walkTo(34.4)];

export const waitForIt: Chamber = {
  id: 'wait-for-it',
  level: loadLevel(file),
  story: 'Continue straight down for as long as you like.',
  solution: [gunner, faller],
};
