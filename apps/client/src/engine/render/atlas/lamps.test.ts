import { loadLevel } from '@throughline/sim';
import { expect, test } from 'vitest';
import { lampsOn } from './lamps.ts';

function lampsOf(rows, others = [], signs = []) {
  const level = loadLevel({ format: 1, rows, elements: [{ type: 'spawn', at: [2, 1.6] }, ...others] });
  const ceilings = level.faces.all.filter(({ facing, from }) => facing === 6 && from.y === rows.length - 1);
  return ceilings.flatMap((ceiling) => lampsOn(ceiling, level, signs)).map(({ x }) => x);
}

/** A room that is as high as an exit. */
const roomOf = (width) => ['#'.repeat(width + 2), ...Array(3).fill(`#${'.'.repeat(width)}#`), '#'.repeat(width + 2)];

const lampsIn = (width, ...others) => lampsOf(roomOf(width), others);

test('a lamp moves out of the way of an exit, and is left out where there is no room', () => {
  expect(lampsIn(7)).toEqual([4.5]);
  expect(lampsIn(7, { type: 'exit', at: [2.8, 2.5] })).toEqual([5.5]);
  expect(lampsIn(4, { type: 'exit', at: [3, 2.5] })).toEqual([]);
});

test('no lamp hangs under a patch of panel in a metal ceiling', () => {
  const rows = ['XXXX##XXXX', ...Array(3).fill('X........X'), 'XXXXXXXXXX'];
  expect(lampsOf(rows)).toEqual([]);
});

test('a lamp keeps off a grating and a sign, and out of a crawlway', () => {
  const [top, air] = roomOf(7);
  const isClearOfMiddle = ([x]) => Math.abs(x - 4.5) >= 1.45;
  expect(lampsOf([top, '#...=...#', air, air, top])).toSatisfy(isClearOfMiddle);
  expect(lampsOf(roomOf(7), [], [{ left: 4, right: 5, bottom: 3, top: 3.8 }])).toSatisfy(isClearOfMiddle);
  expect(lampsOf([top, air, '#..######', '#..######', top])).toEqual([]);
});
