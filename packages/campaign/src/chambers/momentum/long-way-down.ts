// One robot can fling itself across, but the gate is 4 m past its plate and has no panel near it or behind it.

import { type Box, loadLevel, vec } from '@throughline/sim';
import type { Chamber } from '../../chamber.ts';
import { isPressed, partnerHasPair } from '../../conditions.ts';
import { dropAt, fireAt, waitUntil, walkTo } from '../../goals.ts';
import file from './long-way-down.json' with { type: 'json' };

const PIT_FLOOR = vec(10, 1);
const LAUNCHER = vec(2.5, 4.5);
const LEDGE: Box = { left: 19, bottom: 6, right: 31, top: 9 };

const builder = [
  fireAt('b', LAUNCHER),
  fireAt('a', PIT_FLOOR),
  walkTo(6),
  waitUntil(isPressed('near-plate')),
  dropAt(PIT_FLOOR.x, LEDGE),
  walkTo(30.2),
];

const pioneer = [
  waitUntil(partnerHasPair(PIT_FLOOR, LAUNCHER)),
  dropAt(PIT_FLOOR.x, LEDGE),
  walkTo(19.8),
  waitUntil(isPressed('far-plate')),
  walkTo(28.7),
];

export const longWayDown: Chamber = {
  id: 'long-way-down',
  level: loadLevel(file),
  hint: 'Put one portal on the floor of the pit and the other on the slope, then step off the ledge.',
  solution: [builder, pioneer],
};
