// The catch: the plate is too far for a throw, and the room is too low for a fling. But a cube that falls from ceiling
// to floor and round again keeps gaining speed, and the upper portal can then be moved to a wall to aim it. The beam
// stops a robot that does the same to itself, unless it takes the cube along as a shield, which needs the same idea.

import {
  type Chamber,
  fireAt,
  hasCrossed,
  isFasterThan,
  isOn,
  loadLevel,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './slow-cooker.json' with { type: 'json' };

const route = [
  fireAt('b', vec(7, 12)),
  fireAt('a', vec(7, 4)),
  waitUntil(isFasterThan('cube', 36)),
  fireAt('b', vec(2, 11)),
  waitUntil(isOn('plate')),
  fireAt('a', vec(37, 6.6)),
  fireAt('b', vec(2, 5)),
  walkThrough('left', hasCrossed('me', 1)),
  walkTo(31.8),
];

export const slowCooker: Chamber = {
  id: 'slow-cooker',
  level: loadLevel(file),
  story: 'Your parcel is going round in circles. This is the express service.',
  keyElements: ['cube'],
  solution: [route],
};
