import { describe, expect, test } from 'vitest';
import { seeded } from '../../../../../packages/sim/src/testing/mayhem.ts';
import { Overload } from './overload.ts';
import { Scheduler } from './scheduler.ts';

/** Milliseconds that a tick costs: in a chamber, and in a sandbox with a few things in it. */
const [CHAMBER, SANDBOX] = [0.3, 1.5];

/** Milliseconds for which the system lets a process run on a core that it shares. */
const QUANTUM_MS = 4;

/** A process in virtual time. For each quantum of its own, `others` other processes on its core take one too. */
class Machine {
  now = 0;
  busyMs = 0;
  wakes = 0;
  lines = [];
  overload = new Overload({ warn: (_, line) => this.lines.push(line), info: (_, line) => this.lines.push(line) });
  next = null;
  scheduler = new Scheduler(
    {
      now: () => this.now,
      wakeAt: (time, wake) => {
        this.next = { time, wake };
      },
    },
    this.overload.report,
  );

  constructor(others = 0) {
    this.others = others;
  }

  work(ms) {
    const quanta = Math.floor((this.busyMs + ms) / QUANTUM_MS) - Math.floor(this.busyMs / QUANTUM_MS);
    this.busyMs += ms;
    this.now += ms + quanta * QUANTUM_MS * this.others;
  }

  /** `cost` is in milliseconds, or gives them. */
  open(cost) {
    const room = { cost, ticks: 0, turns: 0, ms: 0, lateMs: 0 };
    room.close = this.scheduler.add({
      begin: (ms) => (room.ms += ms),
      tick: (lateMs) => {
        room.ticks++;
        room.lateMs = Math.max(room.lateMs, lateMs);
        this.work(typeof room.cost === 'function' ? room.cost() : room.cost);
      },
      end: () => room.turns++,
    });
    return room;
  }

  run(ms) {
    const end = this.now + ms;
    while (this.next !== null && this.now < end) {
      const { time, wake } = this.next;
      this.next = null;
      this.now = Math.max(this.now + 0.05, time);
      this.wakes++;
      wake();
    }
    return this;
  }

  /** Each room's ticks a second, over the next 30. */
  paces(rooms) {
    const [from, before] = [this.now, rooms.map(({ ticks }) => ticks)];
    this.run(30_000);
    return rooms.map(({ ticks }, index) => (1000 * (ticks - before[index])) / (this.now - from));
  }
}

const random = seeded(1);

describe.each([
  ['a free core', 0],
  ['a shared core', 1],
  ['a core shared by four', 3],
])('on %s', (_, others) => {
  test.each([
    ['7 ms', [7]],
    ['20 ms', [20]],
    ['100 ms', [100]],
    ['1 to 100 ms', [() => (random() < 0.3 ? 100 : 1)]],
    ['50 ms, five of them,', [50, 50, 50, 50, 50]],
  ])('rooms whose ticks take %s cost lighter ones no tick, and shut nobody out', (_, costs) => {
    const machine = new Machine(others);
    const rooms = [...costs, CHAMBER, SANDBOX].map((cost) => machine.open(cost));
    const paces = machine.run(5000).paces(rooms);
    expect(Math.min(...paces.slice(-2))).toBeGreaterThan(59);
    expect(Math.min(...paces)).toBeGreaterThan(0.1);
    expect(machine.lines).toEqual([]);
  });
});

test('rooms that open at any time share their wakes, and play two ticks in each turn', () => {
  const machine = new Machine();
  const rooms = Array.from({ length: 16 }, () => {
    machine.now += 7;
    return machine.open(0.05);
  });
  const { wakes } = machine.run(1000);
  expect(machine.paces(rooms)).toEqual(Array(16).fill(expect.closeTo(60, 0)));
  expect((machine.wakes - wakes) / 30).toBeCloseTo(30, 0);
  for (const { ticks, turns } of rooms) expect(ticks).toBe(2 * turns);
});

test('the turns of many rooms are spread out, so that none waits for all the others', () => {
  const machine = new Machine();
  const rooms = Array.from({ length: 300 }, () => machine.open(0.05));
  machine.run(5000);
  expect(Math.max(...rooms.map(({ lateMs }) => lateMs))).toBeLessThan(5);
});

test('a costly room that the process has time for plays every tick', () => {
  const machine = new Machine();
  expect(machine.paces([7, CHAMBER].map((cost) => machine.open(cost)))).toEqual(Array(2).fill(expect.closeTo(60, 0)));
});

test('heavy rooms share half of the time evenly, keep real time for their seats, and recover when they are light', () => {
  const machine = new Machine();
  const rooms = [20, 20, 40].map((cost) => machine.open(cost));
  const paces = machine.paces(rooms);
  expect(paces.map((pace, index) => pace * rooms[index].cost)).toEqual(Array(3).fill(expect.closeTo(167, -1.5)));
  expect(machine.busyMs / machine.now).toBeLessThan(0.52);
  for (const { ms } of rooms) expect(ms / machine.now).toBeCloseTo(1, 1);
  rooms[0].cost = CHAMBER;
  expect(machine.run(1000).paces(rooms)[0]).toBeCloseTo(60, 0);
});

test('a heavy room still ticks in a process that is full', () => {
  const machine = new Machine();
  const rooms = [20, ...Array(60).fill(CHAMBER)].map((cost) => machine.open(cost));
  expect(machine.run(2000).paces(rooms)[0]).toBeGreaterThan(0.5);
});

test('a short stall is made up, a long one is not, and neither shuts anybody out', () => {
  const machine = new Machine();
  const rooms = Array.from({ length: 30 }, () => machine.open(CHAMBER));
  const lostTicks = () => Math.floor(machine.now * 0.06) - rooms[0].ticks;
  machine.run(1000).now += 400;
  machine.run(2000);
  expect(lostTicks()).toBeLessThanOrEqual(1);
  machine.now += 60_000;
  machine.run(2000);
  expect(lostTicks()).toBeCloseTo(3600 - 30, -1);
  expect(rooms[0].ms).toBeLessThan(10_000);
  expect(machine.lines).toEqual([]);
});

test.each([
  ['most have closed', 120],
  ['all have closed', 160],
])('with 160 rooms, new ones are refused and the log says so once, until %s', (_, closed) => {
  const machine = new Machine();
  const rooms = Array.from({ length: 160 }, () => machine.open(CHAMBER));
  expect(machine.run(3000).overload.cause).toMatch(/too busy/);
  const paces = machine.paces(rooms);
  expect(Math.min(...paces)).toBeGreaterThan(0.8 * Math.max(...paces));
  expect(machine.lines).toEqual([expect.stringMatching(/late.*refused/)]);

  for (const room of rooms.slice(0, closed)) room.close();
  expect(machine.run(5000).overload.cause).toBeNull();
  expect(machine.lines.slice(1)).toEqual([expect.stringMatching(/on time/)]);
});

test('a process is late as soon as it has more rooms than it can run, however many empty ones it has too', () => {
  const causeWith = (count) => {
    const machine = new Machine();
    for (let index = 0; index < 200 + count; index++) machine.open(index < count ? CHAMBER : 0.001);
    return machine.run(10_000).overload.cause;
  };
  expect([50, 60].map(causeWith)).toEqual([null, expect.any(String)]);
});
