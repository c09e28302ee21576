// The catch: the wind will carry the robot out over the acid, but the fizzler closes the pair and the wind stops. So
// the wind is only a lift: at the roof, moving the end that feeds it both drops the robot and aims the fling.

import {
  all,
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasCrossed,
  holdKeys,
  isIn,
  isStanding,
  loadLevel,
  vec,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './wind-down.json' with { type: 'json' };

const UNDER_THE_ROOF = area(5, 19, 12, 20);
const FAR_BANK = area(28, 5, 38, 10);

const route = [
  walkTo(13),
  fireAt('a', vec(11, 3)),
  walkTo(10.5),
  fireAt('b', vec(8, 5)),
  dropAt(8, isIn('me', UNDER_THE_ROOF)),
  fireAt('a', vec(3.5, 6.5)),
  holdKeys(null, all(isStanding('me'), isIn('me', FAR_BANK))),
  walkTo(31),
  fireAt('a', vec(35, 6)),
  fireAt('b', vec(35, 16)),
  walkThrough('right', hasCrossed('me', 3)),
  walkTo(36.5),
];

export const windDown: Chamber = {
  id: 'wind-down',
  level: loadLevel(file),
  story: 'Tailwind for the first half of the crossing. I have no data on the second half.',
  keyElements: ['wind'],
  solution: [route],
};
