// The catch: no panel is near the loft, and a fall down the pit throws the robot only as high as the ledge. But the
// ledge makes the same pit deeper, and is a higher floor to come out of, so a second fall gains twice over.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasCrossed,
  holdKeys,
  isIn,
  loadLevel,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './second-helping.json' with { type: 'json' };

const PIT = vec(14.4, 2);
const LEDGE = area(8, 10, 13.2, 12);
const LOFT = area(2, 17, 8.2, 21);

const route = [
  walkTo(16.3),
  fireAt('a', PIT),
  fireAt('b', vec(18.2, 7)),
  dropAt(PIT.x, hasCrossed('me', 1)),
  holdKeys(null, isIn('me', area(16, 8, 22, 20))),
  walkTo(11.8),
  waitUntil(isIn('me', LEDGE)),
  fireAt('b', vec(9.5, 10)),
  dropAt(PIT.x, hasCrossed('me', 2)),
  holdKeys(null, isIn('me', area(8, 15.5, 12, 21))),
  walkThrough('left', LOFT),
  walkTo(4.8),
];

export const secondHelping: Chamber = {
  id: 'second-helping',
  level: loadLevel(file),
  story: 'To go up, go down. To go further up, I refer you to my earlier directions.',
  solution: [route],
};
