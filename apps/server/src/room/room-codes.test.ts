import { matchMaker } from '@colyseus/core';
import { expect, test } from 'vitest';
import { reserveCode } from './room-codes.ts';

test('a code is drawn again if a room has it, or is about to', async () => {
  await matchMaker.setup();
  await matchMaker.driver.persist({ roomId: 'LISTED' }, true);
  const draws = ['FIRST', 'FIRST', 'LISTED', 'SECOND'];
  const reserve = () => reserveCode(() => draws.shift());
  expect(await Promise.all([reserve(), reserve()])).toEqual(['FIRST', 'SECOND']);
});
