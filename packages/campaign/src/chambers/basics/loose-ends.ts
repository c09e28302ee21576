// The catch: no shot from the floor reaches the loft. Its panel is seen only from the ledge, so one end has to be fired
// a second time.
// Teaches the gun.

import { area, type Chamber, fireAt, loadLevel, vec, walkThrough, walkTo } from '../../script.ts';
import file from './loose-ends.json' with { type: 'json' };

const LEDGE = area(25, 7, 28, 10);
const LOFT = area(2, 10, 16, 17);

const route = [
  fireAt('a', vec(2, 3)),
  fireAt('b', vec(28, 8.4)),
  walkThrough('left', LEDGE),
  walkTo(26.5),
  fireAt('a', vec(3.7, 15.7)),
  walkThrough('right', LOFT),
  walkTo(11.5),
];

export const looseEnds: Chamber = {
  id: 'loose-ends',
  level: loadLevel(file),
  story: 'Some robots would have used the door. Please take these two holes instead.',
  isTeaching: true,
  solution: [route],
};
