// The catch: the ball drives itself to the left, and the first duct goes right, along the ceiling. The quick way to
// turn it over, from floor to floor, is a mirror, so it still runs left. Two quarter turns put it there unmirrored, and
// it runs right. The second duct overturns that: a plain quarter turn sends it down the wall, and it climbs only if it
// is mirrored first.
// One robot fails because the halls are sealed from each other, and the ball needs a different gravity in each one’s
// duct. The ducts are too narrow for a robot and bend out of sight, and a ball that merely falls along one ends in
// acid.

import { area, type Chamber, fireAt, isIn, isOn, loadLevel, vec, waitUntil, walkTo } from '../../script.ts';
import file from './spin-doctor.json' with { type: 'json' };

const EAST_CEILING = area(34, 9, 37, 11);

// The ball rolls into the wall, and then falls into it again: a quarter turn each time.
const west = [
  waitUntil(isIn('motor', area(2, 2, 2.6, 3))),
  fireAt('b', vec(5, 2)),
  fireAt('a', vec(2, 3)),
  waitUntil(isOn('terminus')),
  walkTo(19.3),
];

const east = [
  waitUntil(isIn('motor', EAST_CEILING)),
  fireAt('b', vec(31.5, 11)),
  fireAt('a', vec(35, 11)),
  waitUntil(isIn('motor', area(36.5, 2, 38, 3))),
  fireAt('b', vec(25, 7)),
  walkTo(35),
  fireAt('a', vec(37.2, 2)),
  waitUntil(isOn('terminus')),
  walkTo(20.7),
];

export const spinDoctor: Chamber = {
  id: 'spin-doctor',
  level: loadLevel(file),
  story: 'We are not going backwards. We are going forwards, as seen in a mirror.',
  keyElements: ['motor'],
  solution: [west, east],
};
