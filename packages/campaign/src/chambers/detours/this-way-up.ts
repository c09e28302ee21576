// The catch: falling up works for the cube, and gets the robot over the lake, but not down the shaft beyond. Falling
// sideways makes the shaft a corridor, though now the way to the exit is a climb. A lost robot comes back upright, so
// it touches the checkpoint and walks into the acid.

import {
  area,
  type Chamber,
  dropAt,
  falls,
  fireAt,
  isOn,
  loadLevel,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './this-way-up.json' with { type: 'json' };

const HOLE = vec(12, 4);
const SHAFT = area(32, 3, 36, 13);

const route = [
  fireAt('b', vec(5.4, 4)),
  fireAt('a', HOLE),
  waitUntil(isOn('plate')),
  fireAt('b', vec(2, 11.15)),
  dropAt(HOLE.x, SHAFT),
  walkTo(3.9),
  walkThrough('up', falls('me', 'down')),
  walkTo(27.6),
];

export const thisWayUp: Chamber = {
  id: 'this-way-up',
  level: loadLevel(file),
  story: 'My compass has started to point at the ceiling. Proceed as normal.',
  keyElements: ['cube'],
  solution: [route],
};
