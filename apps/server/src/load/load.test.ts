import { expect, test } from 'vitest';
import { Rations } from './ration.ts';
import { TooHeavy, within } from './watchdog.ts';

/** A minute of rooms whose ticks cost these milliseconds. Gives the share of its ticks that each played, and of the time that all took. */
function share(costs, heldUpMs = 0) {
  let [now, spent, inTick] = [0, 0, 0];
  const rations = new Rations(
    () => now + inTick,
    () => spent,
  );
  const rooms = costs.map((cost) => ({ cost, offer: rations.forRoom(), played: 0 }));
  for (; now < 60_000; now += 1000 / 60) {
    for (const room of rooms) {
      room.offer(() => {
        spent += room.cost;
        inTick = room.cost + heldUpMs;
        room.played++;
      });
      inTick = 0;
    }
  }
  return { played: rooms.map(({ played }) => played / 3600), busy: spent / 60_000 };
}

test('a heavy room that the process has time for plays every tick', () => {
  expect(share([6, 0.3]).played).toEqual([expect.closeTo(1), expect.closeTo(1)]);
});

test('rooms that would take all of the time slow down, and light ones lose no tick', () => {
  const { played, busy } = share([90, 90, 20, 0.3, 0.9]);
  expect(played.slice(3)).toEqual([expect.closeTo(1), expect.closeTo(1)]);
  expect(Math.min(...played)).toBeGreaterThan(0.01);
  expect(busy).toBeLessThan(0.7);
});

test('on a busy machine, a light room is not blamed for the time that it waits', () => {
  expect(share([90, 90, 0.3], 500).played[2]).toBeCloseTo(1);
});

test('work that never ends is cut off, and other work gives its result or its own error', () => {
  const forEver = () => {
    for (;;);
  };
  expect(() => within(20, forEver)).toThrow(TooHeavy);
  expect(within(20, () => 7)).toBe(7);
  expect(() => within(20, () => BigInt(0.5))).toThrow(RangeError);
});

test('work that is held up, and uses no processor, is not blamed', () => {
  const sleep = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  expect(within(200, sleep)).toBe('timed-out');
});
