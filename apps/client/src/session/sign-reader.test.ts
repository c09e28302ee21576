import { loadLevel } from '@throughline/sim';
import { expect, test } from 'vitest';
import { SignReader } from './sign-reader.ts';

const rows = ['#'.repeat(30), ...Array(10).fill(`#${'.'.repeat(28)}#`), '#'.repeat(30)];
const sign = (x, y, text) => ({ type: 'sign', at: [x, y], text, size: 0.4 });
const signs = [sign(8, 5, 'then the other'), sign(8, 5.7, 'First one end,'), sign(22, 5, 'No swimming')];
const level = loadLevel({ format: 1, rows, elements: [{ type: 'spawn', at: [3, 1.6] }, ...signs] });
const touch = (x, y) => ({ aim: { target: { x, y } }, pointedAt: { x, y } });

test('a touch on a sign reads it with the lines over and under it, and a touch elsewhere reads nothing', () => {
  const reader = new SignReader();
  const texts = [touch(9, 4.9), touch(22, 5.5), touch(15, 5)].map((input) => reader.read(level, input, 0)?.text);
  expect(texts).toEqual(['First one end,\nthen the other', 'No swimming', undefined]);
});

test('the words go after a while or with the level, and come back at another touch', () => {
  const [reader, input] = [new SignReader(), touch(22, 5)];
  const line = reader.read(level, input, 0);
  expect(reader.read(level, input, 4000)).toBe(line);
  expect(reader.read({ ...level }, input, 4000)).toBeNull();
  expect(reader.read(level, input, 6000)).toBeNull();
  expect(reader.read(level, touch(22, 5), 6000)).toEqual({ text: 'No swimming' });
});
