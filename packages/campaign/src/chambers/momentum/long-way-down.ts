// One robot can fling itself across, but the gate is 4 m past its plate and has no panel near it or behind it.
// There is no checkpoint, so a respawn only takes it further from the gate.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  isOn,
  loadLevel,
  partnerHasPair,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './long-way-down.json' with { type: 'json' };

const PIT_FLOOR = vec(10, 1);
const LAUNCHER = vec(2.5, 4.5);
const LEDGE = area(19, 6, 31, 9);

const builder = [
  fireAt('b', LAUNCHER),
  fireAt('a', PIT_FLOOR),
  walkTo(6),
  waitUntil(isOn('near-plate')),
  dropAt(PIT_FLOOR.x, LEDGE),
  walkTo(30.2),
];

const pioneer = [
  waitUntil(partnerHasPair(PIT_FLOOR, LAUNCHER)),
  dropAt(PIT_FLOOR.x, LEDGE),
  walkTo(19.8),
  waitUntil(isOn('far-plate')),
  walkTo(28.7),
];

export const longWayDown: Chamber = {
  id: 'long-way-down',
  level: loadLevel(file),
  story: 'Next, water for the fern. My map shows a river here. My map is six million years old.',
  isTeaching: true,
  solution: [builder, pioneer],
};
