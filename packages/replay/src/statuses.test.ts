import { kindOf } from '@throughline/sim';
import { expect, test } from 'vitest';

const segment = { from: { x: 1, y: 2 }, to: { x: 3, y: 2 } };

/** Stored replays hold statuses of these shapes. A type of element that is newer than format 1 need not be added. */
const FORMAT_1 = [
  ['spawn checkpoint sign pair acid cube ball key mirror plank spring rod hinge', null],
  ['all any not latch receiver fizzler', { on: true }],
  ['exit', { arrived: [0, 3] }],
  ['dispenser', { waited: 3, wasPowered: false }],
  ['frame', { link: 2 }],
  ['plate', { pressed: true, load: 20.5 }],
  ['button', { on: true, pressedAt: 7 }],
  ['socket', { holds: 'wrong' }],
  ['speedGate', { on: false, reading: 1.5, readAt: 4, openedAt: null }],
  ['delay', { on: false, due: [1, 2, 3, 4, 5, 6, 7, 8] }],
  ['door', { shut: 0.5 }],
  ['platform', { travelled: 1.5, isOutbound: true, waited: 0 }],
  ['launcher', { firedAt: null }],
  ['laser', { legs: Array(16).fill(segment), endsOn: 'body' }],
  ['bridge', { legs: Array(16).fill(segment) }],
  ['wind', { legs: Array(16).fill({ ...segment, halfWidth: 1, mouth: -0.5 }) }],
].flatMap(([types, status]) => types.split(' ').map((type) => [type, status]));

test.each(FORMAT_1)('the status of a %s, as format 1 stores it, is still read', (type, status) => {
  expect(kindOf({ type }).statusSchema.safeParse(status).error).toBeUndefined();
});
