import { expect, test } from 'vitest';
import { readRoomCode } from './lobby.ts';

test.each([
  'BCD234',
  ' bcd 234 ',
  'bcd-234',
  'http://10.0.0.2:2567/r/bcd234?watch',
  '/r/BCD234/',
  '/r/BCD%20234.',
  '<HTTP://A.ORG/R/BCD234>',
  'https://a.org/r/games/r/bcd234',
  'join me at https://a.org/r/BCD234 now!',
  '/r/BCD234%20now',
  'code: bcd234',
  'ｂｃｄ２３４\u200b',
])('reads the room code in %j', (typed) => expect(readRoomCode(typed)).toBe('BCD234'));

test('it doesn’t choose between two codes, or cut a longer word down to one', () => {
  expect(['BCD234 or FGH678', 'BCD2346'].map(readRoomCode)).toEqual(['BCD234ORFGH678', 'BCD2346']);
});
