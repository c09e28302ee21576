// A sandbox with 32 types of element and every surface, and players who press every button and send every sandbox
// command. The golden hash pins it, so don't add to it.

import { BUTTON, SPAWNABLES } from '../index.ts';
import { BLOCK_LETTERS } from '../level/tiles.ts';
import { mashing, seeded } from './mayhem.ts';
import { cube, end, pair, spawn } from './pieces.ts';

const logic = (type, fields) => ({ type, id: type, at: [12, 8], ...fields });

export const WORKS = {
  format: 1,
  rows: [
    '############################',
    '#p........................q#',
    '#..........................#',
    '#....==.............G......#',
    '#...................G......#',
    '#..........................#',
    '#..........................#',
    '#..........................#',
    '#..........................#',
    '#..........................#',
    '####~~>>####^^##))####<<####',
  ],
  elements: [
    ...[spawn(3), spawn(19), { type: 'checkpoint', at: [11, 1.6] }, { type: 'sign', at: [14, 9], text: 'Works' }],
    cube(6, 1.4),
    { type: 'ball', id: 'ball', at: [13, 6] },
    { type: 'key', id: 'key', at: [21, 1.4] },
    { type: 'mirror', at: [17, 1.4], angle: 90 },
    { type: 'plank', id: 'plank', at: [14, 4], length: 2 },
    { type: 'hinge', at: [14, 4], body: 'plank' },
    { type: 'spring', a: { at: [15, 7] }, b: { body: 'plank', at: [14.8, 4] } },
    cube(24, 7, { id: 'bob', size: 0.4 }),
    { type: 'rod', a: { at: [25, 8] }, b: { body: 'bob' } },
    ...['box', 'ball', 'key'].map((item, n) => ({ type: 'dispenser', at: [8 + 5 * n, 9], item, inputs: ['delay'] })),
    pair(end(27, 7, 180), end(10, 10, 270)),
    { type: 'frame', id: 'west', at: [1, 2], facing: 0, link: 'east' },
    { type: 'frame', id: 'east', at: [27, 2.5], facing: 180, width: 3 },
    { type: 'frame', at: [1, 7.5], facing: 0, upsideDown: true, plug: [4, 2] },
    { type: 'plate', id: 'plate', at: [19, 1], leastMass: 60 },
    { type: 'socket', id: 'socket', at: [21, 1] },
    { type: 'button', id: 'button', at: [9, 2], seconds: 2 },
    { type: 'receiver', id: 'receiver', at: [17, 10], facing: 270, width: 4 },
    { type: 'speedGate', id: 'gate', at: [15, 2.5], energy: 1500, seconds: 1 },
    logic('any', { inputs: ['plate', 'receiver'] }),
    logic('all', { inputs: ['socket', 'gate'] }),
    logic('not', { inputs: ['button'] }),
    logic('latch', { inputs: ['all'], resets: ['button'] }),
    logic('delay', { inputs: ['button'] }),
    { type: 'door', at: [20.5, 3.5], length: 5, inputs: ['not'] },
    { type: 'platform', at: [6, 1.3], to: [9, 6], width: 2 },
    { type: 'laser', at: [22, 10], facing: 270, burns: true, inputs: ['latch'] },
    { type: 'laser', at: [1, 4], facing: 0 },
    { type: 'bridge', at: [27, 4.6], facing: 180, inputs: ['any'] },
    { type: 'wind', at: [25, 1], facing: 90, inputs: ['not'] },
    { type: 'launcher', at: [10, 1], velocity: [4, 14] },
    { type: 'fizzler', at: [4, 8.5] },
    { type: 'acid', at: [5.5, 8.3], width: 1, height: 0.5 },
  ],
};

/** Inputs for two players, for each of `ticks`. */
export function meddling(seed, ticks) {
  const random = seeded(seed + 1);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const place = () => [28 * random(), 11 * random()];
  const body = () => pick([0, 1, 8, 9, 10, 11, 12, 4 + WORKS.elements.length + Math.floor(random() * 4)]);
  const orders = [
    () => ({ type: 'spawn', thing: pick(Object.keys(SPAWNABLES)), at: place() }),
    () => ({ type: 'delete', body: body() }),
    () => ({ type: 'drag', body: body(), to: place() }),
    () => ({ type: 'release' }),
    () => ({ type: 'gravity', gravity: pick([0, 8, 20, 60]) }),
    () => ({ type: 'paint', tile: pick([...BLOCK_LETTERS, ...'########']), from: place(), to: [14, 0] }),
    () => ({
      type: 'gun',
      widths: [pick([1, 2, 3]), 2],
      efficiency: pick([50, 100, 150]),
      turnsGravity: random() < 0.5,
      handedness: pick(['auto', 'keep', 'flip']),
      pace: 1,
      filter: [],
      hours: 0,
    }),
  ];
  return mashing(seed, ticks).map((inputs) =>
    inputs.map((input) => ({
      ...input,
      pressed: input.pressed | (random() < 0.002 ? BUTTON.respawn : 0),
      ...(random() < 0.015 && { order: pick(orders)() }),
    })),
  );
}
