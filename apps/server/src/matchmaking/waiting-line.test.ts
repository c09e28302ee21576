// The line and the measure of capacity together, against a model of a thread, in virtual time.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { seeded } from '../../../../packages/sim/src/testing/mayhem.ts';
import { Capacity } from '../infra/load/capacity.ts';
import { WaitingLine } from './waiting-line.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'performance'] }));
afterEach(() => vi.useRealTimers());

const STEP_MS = 10;

/** Opening a room costs as much as this many milliseconds of its play. */
const OPENING_MS = 500;

/**
 * A thread that can run `most` rooms once its code is compiled, and is `coldness` times slower at first. Other work takes
 * `otherUse` of it. Turns are half of a room's cost. Players come `arrivalMs` after their room opens.
 */
function serverFor({ most, coldness = 1, otherUse = 0, arrivalMs = 50, lateAbove = Infinity }) {
  const [random, rooms, line] = [seeded(1), [], new WaitingLine(1)];
  let [busyMs, turnsMs, owedMs] = [0, 0, 0];
  const capacity = new Capacity(() => ({ busyMs, turnsMs }));
  const usePerRoom = () => (1 + (coldness - 1) * Math.exp(-busyMs / 1000)) / most;
  setInterval(() => {
    const playing = rooms.filter(({ playsAt }) => playsAt <= performance.now());
    for (const { load } of playing) load.update(false, 2);
    owedMs += STEP_MS * (otherUse + playing.length * usePerRoom()) * 2 * random();
    turnsMs += 0.5 * STEP_MS * Math.min(1, playing.length * usePerRoom() * (1 + otherUse));
    busyMs += Math.min(STEP_MS, owedMs);
    owedMs -= Math.min(STEP_MS, owedMs);
    capacity.update(performance.now(), playing.length > lateAbove);
  }, STEP_MS);
  const open = () => {
    owedMs += OPENING_MS * usePerRoom();
    rooms.push({ load: capacity.add(), playsAt: performance.now() + arrivalMs });
  };
  const ask = async () => {
    const isTaken = await line.wait(async () => capacity.places > 0 || null);
    if (isTaken) open();
    return isTaken;
  };
  return {
    open,
    ask,
    /** How many of a burst have been taken after `ms`, by when all must have their answer. */
    async burst(count, ms = 5100) {
      const answers = [];
      for (let index = 0; index < count; index++) ask().then((answer) => answers.push(answer));
      await vi.advanceTimersByTimeAsync(ms);
      expect(answers).toHaveLength(count);
      return answers.filter(Boolean).length;
    },
    empty() {
      for (const { load } of rooms.splice(0)) load.update(true, 0);
    },
  };
}

test.each([
  ['a fast core', { most: 250 }],
  ['a slow core', { most: 20 }],
  ['a cold compiler', { most: 150, coldness: 5 }],
  ['a slow core and a cold compiler', { most: 30, coldness: 5 }],
  ['players who take a second to arrive', { most: 60, arrivalMs: 1000 }],
])('with %s, a burst of 300 is taken as far as it can be run', async (_, machine) => {
  const share = (await serverFor(machine).burst(300)) / machine.most;
  // `most` is for compiled code, which a cold server has only towards the end of the wait.
  expect(share).toBeGreaterThan(machine.coldness ? 0.5 : 0.7);
  expect(share).toBeLessThan(0.95);
});

test('a thread that seems idle takes no more rooms once their ticks are late', async () => {
  expect(await serverFor({ most: 200, lateAbove: 10 }).burst(300)).toBeLessThan(25);
});

test('a burst that fits is all taken', async () => {
  expect(await serverFor({ most: 500 }).burst(300)).toBe(300);
});

test('the first few rooms are taken at once, however busy the thread is', async () => {
  const server = serverFor({ most: 10, otherUse: 2 });
  await vi.advanceTimersByTimeAsync(5000);
  expect(await server.burst(8, 20)).toBe(8);
  await vi.advanceTimersByTimeAsync(2000);
  expect(await server.burst(8)).toBe(0);
});

test('work that is not the rooms’ has nobody refused while they take little time', async () => {
  expect(await serverFor({ most: 200, otherUse: 2, arrivalMs: Infinity }).burst(80)).toBe(80);
});

test('a full server refuses at once, and takes as many again when its rooms have emptied', async () => {
  const server = serverFor({ most: 50 });
  for (let room = 0; room < 45; room++) server.open();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await server.burst(1)).toBe(0);
  expect(await server.burst(20, 1)).toBe(0);
  server.empty();
  await vi.advanceTimersByTimeAsync(1000);
  expect(await server.burst(300)).toBeGreaterThan(30);
});

test('rooms that nobody enters delay others, but have none refused', async () => {
  const server = serverFor({ most: 200, arrivalMs: Infinity });
  let taken = 0;
  void (async () => {
    while (taken < 1000 && (await server.ask())) taken++;
  })();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(taken).toBe(1000);
});

test('an error fails its own request, and not those behind it', async () => {
  const line = new WaitingLine(1);
  const [first, second] = [line.wait(() => Promise.reject(new Error('No Redis'))), line.wait(async () => 'here')];
  await expect(first).rejects.toThrow('No Redis');
  expect(await second).toBe('here');
});
