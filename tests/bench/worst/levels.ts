// The costliest levels that could be built inside the limits, each against a different part of the step.

import { LIMITS } from '@throughline/sim';
import { end, pair, room, spawn } from '../../../packages/sim/src/testing/pieces.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const level = (rows, elements, fields) => ({ format: 1, maxSpeed: 120, rows, elements, ...fields });
const specks = (place, fields) =>
  times(LIMITS.movingBodies, (n) => ({ type: 'cube', id: `c${n}`, at: place(n), size: 0.2, ...fields(n) }));
const heap = (n) => [2 + 0.21 * (n % 10), 1.2 + 0.21 * Math.floor(n / 10)];

/** Every other tile a slope, which makes the most faces. */
const rubble = (side) =>
  times(side, (y) => times(side, (x) => (x < 8 && y > side - 8 ? '.' : (x + y) % 2 ? '.' : 'b')).join(''));

export const WORST = {
  /** The smallest bodies at top speed take the most substeps, and in one box they all take them together. */
  hail: level(room(4, 4), [spawn(4, 4), ...specks(heap, (n) => ({ velocity: [120, n - 50], restitution: 1 }))]),
  /** All in one spot, each touches every other. */
  crush: level(
    room(4, 4),
    [
      spawn(4, 4),
      ...specks(
        () => [2, 2],
        () => ({ velocity: [120, 0], torque: 1e9 }),
      ),
    ],
    { gravity: 1000 },
  ),
  /** Large bodies that straddle many small portals each have a clone in every one. */
  clones: level(room(100, 12), [
    spawn(90),
    ...specks(
      (n) => [6 + (n % 10), 5],
      () => ({ size: 8 }),
    ),
    ...times(199, (n) => pair(end(1.25 + n / 2, 1, 90, 0.5), end(1.25 + n / 2, 13, 270, 0.5), { efficiency: 200 })),
  ]),
  /** Stiff springs shake a heap for ever. */
  springs: level(room(8, 8), [
    spawn(7, 7),
    ...specks(heap, () => ({})),
    ...times(399, (n) => ({
      type: 'spring',
      a: { body: `c${n % 100}` },
      b: { body: `c${(n + 1 + (n >> 6)) % 100}` },
      stiffness: 1e9,
      length: 3,
    })),
  ]),
  /** Beams that cross the longest room sixteen times, and platforms that each weigh up a pile. */
  machines: level(room(1198, 40), [
    spawn(20),
    ...specks(heap, () => ({})),
    pair(end(1199, 9, 180, 16), end(1, 30, 0, 16)),
    pair(end(1199, 30, 180, 16), end(1, 5, 0, 8)),
    ...times(12, (n) => ({ type: 'laser', at: [1, 9.4 + 0.6 * n], facing: 0 })),
    ...times(380, (n) => ({ type: 'platform', at: [3, 1.3], to: [3 + (n % 7), 30], speed: 0.1 })),
  ]),
  rubble: level(rubble(316), [spawn(3, 3)]),
};
