import { loadLevel, startState, step } from '@throughline/sim';
import { expect, test } from 'vitest';
import { portalShare } from './portal-share.ts';

/** The measure for a robot that only stands at its spawn. */
function measure(rows, { elements = [], ...settings } = {}) {
  const level = loadLevel({ format: 1, rows, elements: [{ type: 'spawn', at: [1.7, 1.6] }, ...elements], ...settings });
  const states = [startState(level, [0])];
  while (states.length < 20) states.push(step(level, states.at(-1), []));
  return portalShare(level, states);
}

const room = (wall) => ['XXXXXXXXXXXX', ...Array(3).fill(`#....${wall}.....#`), 'XXXXXXXXXXXX'];

test('the share is by length, and panels behind glass or a shut door do not count', () => {
  expect(measure(room('G'))).toEqual({ wall: 14, portalWall: 3, share: 3 / 14 });
  const elements = [
    { type: 'plate', id: 'plate', at: [9, 1] },
    { type: 'door', at: [5.5, 2.5], inputs: ['plate'] },
  ];
  expect(measure(room('.'), { elements }).portalWall).toBe(3);
});

test('panels behind grating count, and the grating does not', () => {
  expect(measure(room('='))).toMatchObject({ wall: 24, portalWall: 6 });
});

test('a panel that is too short for a portal counts as wall only', () => {
  expect(measure(['XX#XX', 'X...X', 'X...X', 'XXXXX'])).toMatchObject({ wall: 10, portalWall: 0 });
});

test('a panel counts if it can be seen from further along the floor', () => {
  const shaft = ['XXXXXXXX##X', ...Array(4).fill('XXXXXXXX..X'), 'X.........X', 'X.........X'];
  expect(measure([...shaft, 'XXXXXXXXXXX']).portalWall).toBe(2);
});

test('there is no share without a gun', () =>
  expect(measure(room('.'), { guns: [{ fires: 'none' }] }).share).toBeNull());
