// The catch: both plates lie on the floors of upright cells, so the obvious plan is to walk in, and it ends in acid.
// Each door turns whoever passes. The view through a door says which cell it leads to and which way up, so each robot
// reads the label there and turns its own gravity to match, before it goes in.
// One robot fails because the plates are in separate cells and must be held together for a second, which also rules out
// brushing one on the way to the acid.

import {
  all,
  area,
  type Chamber,
  dropAt,
  falls,
  fireAt,
  isIn,
  isOn,
  isStanding,
  loadLevel,
  partnerIsIn,
  respawn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './read-the-label.json' with { type: 'json' };

const CELLAR = area(17, 1, 25, 4);

const upsideDown = [
  fireAt('b', vec(12.2, 6)),
  fireAt('a', vec(15.8, 6)),
  dropAt(15.8, falls('me', 'up')),
  waitUntil(isIn('me', area(11, 7.2, 14, 8))),
  walkThrough('left', area(33, 15, 36.3, 19)),
  waitUntil(isOn('kept')),
  respawn(),
  waitUntil(partnerIsIn(area(23.5, 1, 25, 4))),
  dropAt(21, CELLAR),
  walkTo(22.7),
];

const sideways = [
  fireAt('b', vec(14, 10)),
  fireAt('a', vec(26.2, 6)),
  dropAt(26.2, all(falls('me', 'right'), isStanding('me'), isIn('me', area(27, 8, 28, 12)))),
  dropAt(7, area(4, 14, 10, 16)),
  waitUntil(isOn('kept')),
  respawn(),
  dropAt(21, CELLAR),
  walkTo(24.2),
];

export const readTheLabel: Chamber = {
  id: 'read-the-label',
  level: loadLevel(file),
  story: 'You were packed with care. Nobody said which way up.',
  keyElements: ['west', 'east'],
  solution: [upsideDown, sideways],
};
