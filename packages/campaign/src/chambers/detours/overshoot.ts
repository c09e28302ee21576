// The catch: the bridge crosses the acid, but only to a shut door, whose cube flies over its plate in a gallery that
// nothing can enter. Nothing but the bridge: out of a floor it stands through the grating as a wall, and stops the cube
// short.

import { type Chamber, fireAt, isOn, jumpOnto, loadLevel, vec, waitUntil, walkTo } from '../../script.ts';
import file from './overshoot.json' with { type: 'json' };

const route = [
  walkTo(9),
  fireAt('a', vec(6.5, 4)),
  walkTo(12),
  fireAt('b', vec(14.5, 4)),
  waitUntil(isOn('plate')),
  fireAt('b', vec(10, 4)),
  jumpOnto(vec(19, 5)),
  fireAt('b', vec(2, 5)),
  walkTo(34),
];

export const overshoot: Chamber = {
  id: 'overshoot',
  level: loadLevel(file),
  story: 'That cube has been missing its stop since March. Please do not get involved.',
  keyElements: ['bridge', 'cube'],
  solution: [route],
};
