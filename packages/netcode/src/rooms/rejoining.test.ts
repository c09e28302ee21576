import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { REFUSAL } from '../lobby.ts';
import { Rejoiner, STALL_MS } from './rejoining.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function rejoin(join) {
  const hooks = { join: vi.fn(join), onJoin: vi.fn(), discard: vi.fn(), onRefusal: vi.fn() };
  const setTimer = (action, ms) => clearTimeout.bind(null, setTimeout(action, ms));
  new Rejoiner({ ...hooks, setTimer }).start();
  return hooks;
}

test.each([REFUSAL.unavailable, REFUSAL.tooMany, undefined])(
  'after %s it tries again, ever more slowly',
  async (code) => {
    const [start, times] = [Date.now(), []];
    const hooks = rejoin(() => (times.push(Date.now() - start) < 7 ? Promise.reject({ code }) : Promise.resolve('in')));
    await vi.runAllTimersAsync();
    expect(times).toEqual([250, 750, 1750, 3750, 7750, 11_750, 15_750]);
    expect(hooks.onJoin.mock.calls).toEqual([['in']]);
  },
);

test.each([REFUSAL.noRoom, REFUSAL.kicked, REFUSAL.version])('after %s it gives up', async (code) => {
  const hooks = rejoin(() => Promise.reject({ code }));
  await vi.runAllTimersAsync();
  expect(hooks.onRefusal.mock.calls).toEqual([[{ code }]]);
  expect(hooks.join).toHaveBeenCalledOnce();
});

test('a socket that opens after its attempt was given up is discarded', async () => {
  const hooks = rejoin((attempt) => new Promise((done) => setTimeout(done, attempt === 1 ? 2 * STALL_MS : 0, attempt)));
  await vi.runAllTimersAsync();
  expect([hooks.discard.mock.calls, hooks.onJoin.mock.calls]).toEqual([[[1]], [[2]]]);
});
