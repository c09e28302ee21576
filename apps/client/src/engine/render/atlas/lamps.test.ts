import { loadLevel } from '@throughline/sim';
import { expect, test } from 'vitest';
import { lampsOn } from './lamps.ts';

/** Where the lamps hang in a room that is as high as an exit. */
function lampsIn(width, ...others) {
  const rows = ['#'.repeat(width + 2), ...Array(3).fill(`#${'.'.repeat(width)}#`), '#'.repeat(width + 2)];
  const { faces, file } = loadLevel({ format: 1, rows, elements: [{ type: 'spawn', at: [2, 1.6] }, ...others] });
  return lampsOn(
    faces.all.find(({ facing }) => facing === 6),
    file.elements,
  ).map(({ x }) => x);
}

test('a lamp moves out of the way of an exit, and is left out where there is no room', () => {
  expect(lampsIn(7)).toEqual([4.5]);
  expect(lampsIn(7, { type: 'exit', at: [2.8, 2.5] })).toEqual([5.5]);
  expect(lampsIn(4, { type: 'exit', at: [3, 2.5] })).toEqual([]);
});

test('no lamp hangs under a patch of panel in a metal ceiling', () => {
  const rows = ['XXXX##XXXX', ...Array(3).fill('X........X'), 'XXXXXXXXXX'];
  const { faces } = loadLevel({ format: 1, rows, elements: [{ type: 'spawn', at: [2, 1.6] }] });
  expect(
    lampsOn(
      faces.all.find(({ facing }) => facing === 6),
      [],
    ),
  ).toEqual([]);
});
