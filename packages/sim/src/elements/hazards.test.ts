import { describe, expect, test } from 'vitest';
import { vec } from '../index.ts';
import { Bench, cube, GRAB, RIGHT, room, spawn } from '../testing/bench.ts';

const build = (...elements) => new Bench(room(20, 10), elements);
const RESPAWN = { pressed: ['respawn'] };

describe('a fizzler', () => {
  const fizzler = (fields) => ({ type: 'fizzler', at: [10, 6], length: 10, ...fields });

  test('stops shots, from either side', () => {
    const bench = build(fizzler(), spawn(5), spawn(15)).run(
      1,
      { aim: vec(1, 0), pressed: ['fireA'] },
      { aim: vec(-1, 0), pressed: ['fireA'] },
    );
    expect(bench.eventsOf('shot')).toMatchObject([0, 1].map(() => ({ refused: 'surface', to: { x: 10 } })));
    expect(bench.state.shots).toBe(0);
  });

  test("closes the pair of a robot that walks through, and not its partner's", () => {
    const bench = build(fizzler(), spawn(7), spawn(3));
    bench.run(1, { aim: vec(0, 1), pressed: ['fireA'] }, { aim: vec(0, 1), pressed: ['fireA'] }).run(60, RIGHT, {});
    expect(bench.portals.map(({ owner }) => owner)).toEqual([1]);
    expect([bench.eventsOf('clear').length, bench.state.shots]).toEqual([1, 2]);
  });

  test('takes a cube out of the hands that carry it', () => {
    const bench = build(fizzler(), spawn(5), cube(6.5, 1.4)).run(10, GRAB).run(60, RIGHT);
    expect([bench.box, bench.player.hold]).toEqual([undefined, null]);
    expect(bench.eventsOf('loss')).toMatchObject([{ to: 'fizzler' }]);
  });

  test.each([60, 250, 500])('misses no cube at %d m/s', (speed) => {
    expect(
      new Bench(room(20, 10), [fizzler(), cube(3, 5, { velocity: [speed, 0] })], { maxSpeed: 500 }).run(10).box,
    ).toBeUndefined();
  });

  test('does nothing while its inputs are off', () => {
    const bench = build(fizzler({ inputs: ['key'] }), { type: 'plate', id: 'key', at: [3, 1] }, cube(10, 5));
    expect(bench.run(60).box).toBeDefined();
  });

  test('puts out a body that is part-way through the pair that it closes', () => {
    const bench = build(fizzler(), spawn(8), cube(3, 1.4)).run(5).shoot('fireA', 1, 3).shoot('fireB', 7, 11);
    bench.box.position = vec(1.1, 1.41);
    expect(bench.run(5).box.position.x).toBeLessThan(1.2);
    expect(bench.run(60, RIGHT).box.position.x).toBeCloseTo(1.41, 1);
  });
});

describe('acid', () => {
  const pool = { type: 'acid', at: [12, 1.25], height: 0.5 };

  test('sends a robot to its spawn, or to the checkpoint that it has touched', () => {
    const fall = (...more) => build(pool, spawn(3), ...more).until((bench) => bench.eventsOf('loss').length > 0, RIGHT);
    expect(fall().robot.position).toEqual(vec(3, 1.6));
    expect(fall({ type: 'checkpoint', at: [7, 1.6] }).robot.position).toEqual(vec(7, 1.6));
  });

  test('takes a thing, which its dispenser then replaces', () => {
    const bench = build(pool, cube(12, 3), { type: 'dispenser', at: [5, 8], item: 'box' });
    expect(bench.run(40).box).toBeUndefined();
    expect(bench.run(120).box.position).toEqual(vec(expect.closeTo(5), expect.closeTo(1.4, 1)));
    expect(bench.eventsOf('dispense')).toHaveLength(1);
  });
});

test('a dispenser calls its thing back once for each time that its input comes on', () => {
  const bench = build(cube(12, 1.4), { type: 'dispenser', at: [8, 8], item: 'box', inputs: ['key'] }, spawn(3), {
    type: 'button',
    id: 'key',
    at: [4, 2],
  });
  expect(bench.run(300, GRAB).box.position.x).toBeCloseTo(8, 2);
  expect(bench.eventsOf('loss')).toMatchObject([{ to: 'recall' }]);
});

test('a respawn is instant, and leaves a robot as it began', () => {
  const bench = build(spawn(5), cube(6.5, 1.4)).run(10, GRAB).shoot('fireA', 1, 5).run(30, RIGHT);
  Object.assign(bench.robot, { scale: 0.5, down: 2, mirrored: true });
  bench.run(1, RESPAWN);
  expect(bench.robot).toMatchObject({
    position: vec(5, expect.closeTo(1.6, 1)),
    scale: 1,
    down: 6,
    mirrored: false,
    crossings: 1,
    lastPortal: null,
  });
  expect([bench.player.hold, bench.portals]).toEqual([null, []]);
});
