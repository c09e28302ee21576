import { IDLE } from '@throughline/sim';
import { expect, test } from 'vitest';
import { changeSettings } from '../settings/settings.ts';
import { Duo } from './duo.ts';
import { Solo } from './solo.ts';

function ticksInASecond(Game) {
  const game = new Game(0, { read: () => IDLE }, () => {});
  for (let now = 0; now <= 1000; now += 100) game.update(now);
  return game.moment().after.tick;
}

test('game speed slows a solo game, and no other', () => {
  expect(ticksInASecond(Solo)).toBe(60);
  changeSettings({ gameSpeed: 0.5 });
  expect([Solo, Duo].map(ticksInASecond)).toEqual([30, 60]);
});
