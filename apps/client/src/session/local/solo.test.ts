import { FIRST_CO_OP_CHAMBER } from '@throughline/campaign';
import { IDLE } from '@throughline/sim';
import { afterAll, expect, test, vi } from 'vitest';
import { changeSettings } from '../../engine/settings/settings.ts';
import { Duo } from './duo.ts';
import { Solo } from './solo.ts';

// Recording needs a browser's storage.
vi.mock('../recording/local-recorder.ts', () => ({
  LocalRecorder: class {
    record() {}
    stop() {}
  },
}));
afterAll(() => vi.doUnmock('../recording/local-recorder.ts'));

// Steps take no time here, however busy the machine is.
vi.spyOn(performance, 'now').mockReturnValue(0);

function ticksInASecond(Game) {
  const game = new Game(FIRST_CO_OP_CHAMBER, { read: () => IDLE }, () => {});
  for (let now = 0; now <= 1000; now += 100) game.update(now);
  return game.moment().after.tick;
}

test('game speed slows a solo game, and no other', () => {
  expect(ticksInASecond(Solo)).toBe(60);
  changeSettings({ gameSpeed: 0.5 });
  expect([Solo, Duo].map(ticksInASecond)).toEqual([30, 60]);
});

test('a solo chamber has one robot, whichever was steered before, and swapping keeps it', () => {
  const game = new Solo(FIRST_CO_OP_CHAMBER, { read: () => IDLE }, () => {});
  game.swap();
  expect([game.seat, game.moment().after.robots.length]).toEqual([1, 2]);
  game.choose({ ...FIRST_CO_OP_CHAMBER, solution: [[]] });
  expect([game.seat, game.moment().after.robots.length]).toEqual([0, 1]);
  game.swap();
  expect(game.seat).toBe(0);
});
