// The catch: the cube on the plate opens the inner door, but shuts the outer one with the robot still outside. The
// plate has to go down later, from between the doors: a portal opened under a resting cube delivers it from afar.

import { area, type Chamber, fireAt, isOn, loadLevel, vec, waitUntil, walkThrough, walkTo } from '../../script.ts';
import file from './one-door-closes.json' with { type: 'json' };

const PORCH = area(12, 6, 17, 12);

const route = [
  fireAt('a', vec(2, 3)),
  fireAt('b', vec(14, 12)),
  walkThrough('left', PORCH),
  walkTo(14),
  fireAt('b', vec(5, 12)),
  walkTo(18),
  fireAt('a', vec(11, 2)),
  waitUntil(isOn('plate')),
  walkTo(27.5),
];

export const oneDoorCloses: Chamber = {
  id: 'one-door-closes',
  level: loadLevel(file),
  story: 'Turn left at the plate. Then, without being there, turn left at the plate.',
  keyElements: ['cube'],
  solution: [route],
};
