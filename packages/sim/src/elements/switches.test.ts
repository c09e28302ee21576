import { describe, expect, test } from 'vitest';
import { sceneOf, vec } from '../index.ts';
import { Bench, cube, end, GRAB, pair, RIGHT, room, spawn, trace } from '../testing/bench.ts';

const build = (...elements) => new Bench(room(20, 10), elements);

describe('a plate with a least mass', () => {
  const scales = { type: 'plate', id: 'it', at: [5, 1], leastMass: 80 };

  test.each([
    ['a robot', [spawn(5)], 70, false],
    ['a robot on a cube', [spawn(5, 2.5), cube(5, 1.4)], 90, true],
    ['a robot beside a cube that is off it', [spawn(5.9), cube(6.92, 1.4)], 70, false],
    ['two robots, one on the other', [spawn(5), spawn(5, 2.9)], 140, true],
  ])('weighs %s', (_, elements, load, pressed) => {
    expect(
      build(scales, ...elements)
        .run(60)
        .status('it'),
    ).toEqual({ load, pressed });
  });

  test('weighs what a robot carries', () => {
    const bench = build(scales, spawn(5), cube(7, 1.4))
      .run(5)
      .run(60, { ...GRAB, aim: vec(0, 1) });
    expect(bench.status('it').load).toBe(90);
  });
});

describe('a button', () => {
  const button = (fields) => ({ type: 'button', id: 'it', at: [6, 2], ...fields });

  test('turns on and off with each press', () => {
    const bench = build(button(), spawn(5));
    expect([1, 2, 3].map(() => bench.run(10, GRAB).isOn('it'))).toEqual([true, false, true]);
    expect(bench.eventsOf('switch').map(({ on }) => on)).toEqual([true, false, true]);
  });

  test('with a timer stays on for just that long', () => {
    const bench = build(button({ seconds: 0.5 }), spawn(5)).run(1, GRAB);
    expect(trace(bench, 60, () => bench.isOn('it')).indexOf(false)).toBe(29);
  });

  test('is out of reach from afar and behind glass, and in reach through a portal', () => {
    expect(build(button(), spawn(10)).run(2, GRAB).isOn('it')).toBe(false);
    const glazed = room(20, 10).map((row, index) =>
      index > 0 && index < 11 ? `${row.slice(0, 5)}G${row.slice(6)}` : row,
    );
    expect(new Bench(glazed, [button({ at: [6.3, 1.6] }), spawn(4.3)]).run(2, GRAB).isOn('it')).toBe(false);
    const far = build(button({ at: [20.2, 2] }), spawn(1.8), pair(end(1, 2, 0), end(21, 2, 180)));
    expect(sceneOf(far.level, far.state).robots[0].canUse).toBe(0);
    expect(far.run(2, GRAB).isOn('it')).toBe(true);
  });
});

describe('a socket', () => {
  const socket = { type: 'socket', id: 'it', at: [5, 1], hand: 'left' };

  test.each([
    [{ type: 'key', hand: 'left' }, 'right'],
    [{ type: 'key', hand: 'left', angle: 180 }, 'right'],
    [{ type: 'key' }, 'wrong'],
    [{ type: 'key', hand: 'left', size: 0.4 }, 'wrong'],
    [{ type: 'cube' }, 'nothing'],
  ])('given %o holds %s', (thing, holds) => {
    const bench = build(socket, { at: [5, 2], ...thing }).run(60);
    expect([bench.status('it').holds, bench.isOn('it')]).toEqual([holds, holds === 'right']);
  });

  test.each([
    ['flip', true],
    ['keep', false],
  ])('takes a key of the other hand that has been through a pair set to %s: %s', (handedness, fits) => {
    const chute = pair(end(12, 1, 90), end(5, 11, 270), { handedness });
    expect(
      build(socket, chute, { type: 'key', at: [12, 2] })
        .run(150)
        .isOn('it'),
    ).toBe(fits);
  });
});

describe('a speed gate', () => {
  const gate = (fields) => ({ type: 'speedGate', id: 'it', at: [10, 5], length: 6, energy: 1000, ...fields });
  const shoot = (speed, fields) =>
    new Bench(room(20, 10), [gate(fields), cube(7, 5, { velocity: [speed, 0] })], { gravity: 0, maxSpeed: 500 }).run(
      40,
    );

  test.each([
    [9.9, false],
    [10.1, true],
    [400, true],
  ])('reads ½mv² of a cube at %d m/s, however briefly it is there', (speed, on) => {
    const status = shoot(speed).status('it');
    expect(status.reading).toBeCloseTo(10 * speed * speed, 6);
    expect(status.on).toBe(on);
  });

  test('with a timer shuts again', () => {
    const bench = shoot(12, { seconds: 1 });
    expect([bench.isOn('it'), bench.run(60).isOn('it')]).toEqual([true, false]);
  });

  test('is not opened by a robot at a run', () => {
    const bench = build(gate({ at: [10, 2.5], length: 3, energy: 2000 }), spawn(5)).run(90, RIGHT);
    expect(bench.status('it')).toMatchObject({ on: false, reading: expect.closeTo(35 * 49, 0) });
  });
});

describe('logic', () => {
  const BUTTONS = ['a', 'b'].map((id, seat) => ({ type: 'button', id, at: [4 + 10 * seat, 2] }));
  const wired = (fields) =>
    build(spawn(4), spawn(14), ...BUTTONS, { id: 'it', at: [9, 6], inputs: ['a', 'b'], ...fields });
  const press = (bench, name, ticks = 5) => bench.run(ticks, name === 'a' ? GRAB : {}, name === 'b' ? GRAB : {});

  // The presses take the inputs through neither, a, both, b, and neither again.
  test.each([
    [{ type: 'all' }, '..#..'],
    [{ type: 'any' }, '.###.'],
    [{ type: 'not' }, '#...#'],
    [{ type: 'latch' }, '.####'],
    [{ type: 'latch', inputs: ['a'], resets: ['b'] }, '.#...'],
  ])('%o', (fields, outputs) => {
    const bench = wired(fields);
    expect([...'-abab'].map((name) => (press(bench, name).isOn('it') ? '#' : '.')).join('')).toBe(outputs);
  });

  test.each([
    [{ seconds: 1 }, [62, 72]],
    [{ seconds: 0, hold: 1 }, [2, 72]],
  ])('a delay of %o repeats a pulse of ten ticks', (fields, changes) => {
    const bench = wired({ type: 'delay', ...fields });
    const ticks = [];
    for (let tick = 0; tick < 100; tick++) {
      const was = bench.isOn('it');
      if (press(bench, tick === 0 || tick === 10 ? 'a' : '-', 1).isOn('it') !== was) ticks.push(bench.state.tick);
    }
    expect(ticks).toEqual(changes);
  });

  test('a gate wired to itself flickers, one change a tick, and a delay behind it remembers only so much', () => {
    const bench = build(
      { type: 'not', id: 'clock', at: [5, 5], inputs: ['clock'] },
      { type: 'delay', id: 'it', at: [8, 5], inputs: ['clock'], seconds: 60 },
    );
    expect(trace(bench, 4, () => bench.isOn('clock'))).toEqual([true, false, true, false]);
    expect(bench.run(100).status('it').due.length).toBeLessThanOrEqual(8);
  });
});
