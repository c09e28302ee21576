// The catch: an endless fall gives the cube the speed to reach the plate, but the wall that aims it is seen only from
// the gallery, and getting up there takes the pair. From the gallery the kitchen's floor can be shot, but not its
// ceiling. So the robot leaves by the ceiling, with the cube as its step, which leaves both just where the fall needs
// them.
// The kitchen's panels are one portal wide, since a fall this long drifts out of two ends that are not exactly in line.

import {
  all,
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasCrossed,
  holdKeys,
  isFasterThan,
  isIn,
  isOn,
  isStanding,
  jumpOnto,
  loadLevel,
  topOf,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './slow-cooker.json' with { type: 'json' };

const GALLERY = area(17, 7, 22, 9);
const STOVE_X = 6;

const route = [
  fireAt('a', vec(18.2, 14)),
  walkTo(8.2),
  jumpOnto(topOf('cube')),
  fireAt('b', vec(STOVE_X, 5)),
  holdKeys(null, hasCrossed('me', 1), { jump: true }),
  waitUntil(all(isIn('me', GALLERY), isStanding('me'))),
  walkTo(17.1),
  fireAt('a', vec(STOVE_X, 2)),
  waitUntil(isFasterThan('cube', 58)),
  fireAt('b', vec(2, 12)),
  waitUntil(isOn('plate')),
  dropAt(15.5, area(10, 2, 17, 4)),
  walkTo(19.7),
];

export const slowCooker: Chamber = {
  id: 'slow-cooker',
  level: loadLevel(file),
  story: 'Your parcel is going round in circles. This is the express service.',
  keyElements: ['cube'],
  solution: [route],
};
