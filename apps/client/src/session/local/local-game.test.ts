import { FIRST_CO_OP_CHAMBER } from '@throughline/campaign';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LocalGame } from './local-game.ts';

class Idle extends LocalGame {
  seat = 0;
  inputs = () => [];
}

/** Five seconds on a page that wakes every 5 ms, and whose steps take `stepMs`. */
function play(stepMs) {
  let [now, isStepping, longestMs, busyMs] = [0, false, 0, 0];
  // The budget reads the time before and after each step.
  const stopwatch = vi.spyOn(performance, 'now').mockImplementation(() => {
    if (isStepping) now += stepMs;
    isStepping = !isStepping;
    return now;
  });
  onTestFinished(() => stopwatch.mockRestore());
  const game = new Idle(FIRST_CO_OP_CHAMBER);
  for (; now < 5000; now += 5) {
    const start = now;
    game.update(now);
    busyMs += now - start;
    if (start > 1000) longestMs = Math.max(longestMs, now - start);
  }
  return { longestMs, busy: busyMs / now, ...game.moment() };
}

test('a level that the machine has time for plays at full speed', () => {
  expect(play(8).after.tick).toBeCloseTo(300, -1);
});

test('one that it has no time for plays in slow motion, and the page stays responsive', () => {
  const { longestMs, busy, after, share } = play(40);
  expect([longestMs, share]).toEqual([40, 1]);
  expect(busy).toBeLessThan(0.7);
  expect(after.tick).toBeGreaterThan(70);
});
