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
  'ｂｃｄ２３４\u200b',
])('reads the room code in %j', (typed) => expect(readRoomCode(typed)).toBe('BCD234'));
