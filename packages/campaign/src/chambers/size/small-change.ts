// The catch: only a mouse fits the hole across the acid, so the obvious fling is one that shrinks. But a pair scales
// speed with size, and that fling goes half as far as one that grows. The last crossing must be a doubling, so the
// robot falls down the well at a quarter of its size, and grows into a mouse.
// One robot fails because the only drop onto a panel is through the fizzler, which closes its pair, and the wall that
// faces the acid can’t be seen from the well. The hall’s ceiling takes only the narrow end, far from the ledge.

import {
  all,
  area,
  type Chamber,
  fireAt,
  hasScale,
  holdKeys,
  isIn,
  isOn,
  isStanding,
  jumpOnto,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  until,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './small-change.json' with { type: 'json' };

const [DOORWAY, MUZZLE, WELL] = [vec(8, 8), vec(8, 12), vec(4.5, 2)];
const LOFT = area(6, 16, 16, 19);

const flyer = [
  fireAt('b', DOORWAY),
  fireAt('a', vec(9.8, 14)),
  walkThrough('left', hasScale('me', 0.5)),
  walkTo(11.8),
  fireAt('a', vec(11.8, 19)),
  walkThrough('left', LOFT),
  walkTo(6.6),
  waitUntil(partnerHasPair(WELL, MUZZLE)),
  until(isIn('me', area(2, 2, 6, 7)), walkTo(WELL)),
  holdKeys(null, all(isIn('me', area(29, 6, 35, 8)), isStanding('me'))),
  walkTo(40),
];

const gunner = [
  waitUntil(partnerIsIn(LOFT)),
  walkTo(12),
  fireAt('a', WELL),
  walkTo(13),
  fireAt('b', MUZZLE),
  waitUntil(isOn('doormat')),
  fireAt('b', DOORWAY),
  fireAt('a', vec(9.8, 14)),
  walkThrough('left', hasScale('me', 0.5)),
  jumpOnto(vec(30, 6)),
  walkTo(38.8),
];

export const smallChange: Chamber = {
  id: 'small-change',
  level: loadLevel(file),
  story: 'To save weight, I have summarised you.',
  solution: [flyer, gunner],
};
