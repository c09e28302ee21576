import { describe, expect, test } from 'vitest';
import { previewShots, sceneAt, vec } from '../index.ts';
import { Bench, cube, end, GRAB, JUMP, LEFT, painted, pair, RIGHT, room, spawn, trace } from '../testing/bench.ts';

const ROOM = room(20, 10);
const build = (...elements) => new Bench(ROOM, elements);
const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

describe('a laser', () => {
  const laser = (fields) => ({ type: 'laser', id: 'laser', at: [1, 1.4], facing: 0, ...fields });
  const receiver = (x, y, facing) => ({ type: 'receiver', id: 'it', at: [x, y], facing });

  test.each([
    ['.', true],
    ['G', true],
    ['=', true],
    ['X', false],
  ])('behind a tile %s lights its receiver: %s', (tile, on) => {
    expect(new Bench(painted(ROOM, tile, 10, 1), [laser(), receiver(21, 2, 180)]).run(3).isOn('it')).toBe(on);
  });

  test.each([cube(10, 1.4), spawn(10), { type: 'door', at: [10, 2.5] }])('is stopped by a $type', (obstacle) => {
    expect(
      build(laser(), receiver(21, 2, 180), obstacle)
        .run(3)
        .isOn('it'),
    ).toBe(false);
  });

  test('is off until an input is on', () => {
    const bench = build(laser({ at: [1, 5], inputs: ['key'] }), receiver(21, 5, 180), spawn(5), {
      type: 'button',
      id: 'key',
      at: [6, 2],
    });
    expect([bench.run(5).isOn('it'), bench.run(5, GRAB).isOn('it')]).toEqual([false, true]);
  });

  test('goes through a portal where it meets it, scaled', () => {
    const bench = build(laser(), receiver(10, 1, 90), pair(end(21, 2, 180), end(10, 11, 270, 1))).run(3);
    expect(bench.status('laser').legs[1]).toEqual({ colour: 7, from: near(9.7, 11), to: near(9.7, 1) });
    expect(bench.isOn('it')).toBe(true);
  });

  test('gives up in a loop that would never end', () => {
    const { legs, endsOn } = build(laser(), pair(end(21, 3, 180, 4), end(1, 3, 0)))
      .run(3)
      .status('laser');
    expect([legs.length, endsOn]).toEqual([16, 'nothing']);
  });

  test('is turned by a mirror cube, which points where its holder aims', () => {
    const bench = build(
      laser(),
      { ...receiver(10, 11, 270), width: 6 },
      { type: 'mirror', at: [10, 1.4] },
      spawn(11.5),
    );
    expect(bench.run(5).isOn('it')).toBe(false);
    bench.run(60, { ...GRAB, aim: vec(-0.8, 1) }).run(90, GRAB);
    expect(bench.isOn('it')).toBe(true);
  });

  test('that burns sends a robot home, unless a cube shields it', () => {
    const walk = (...more) =>
      build(laser({ at: [10, 11], facing: 270, burns: true }), spawn(5), ...more).run(60, RIGHT);
    expect(walk().eventsOf('loss')).toMatchObject([{ body: 0, to: 'laser' }]);
    const roof = [{ type: 'platform', at: [10, 5], to: [10, 5] }];
    expect(walk(...roof).eventsOf('loss')).toEqual([]);
  });
});

describe('a light bridge', () => {
  const bridge = (y, fields) => ({ type: 'bridge', id: 'it', at: [1, y], facing: 0, ...fields });

  test('bears a robot and a cube, and drops them, asleep or not, when it goes off', () => {
    const bench = build(
      bridge(5, { inputs: ['key'] }),
      { type: 'not', id: 'key', at: [3, 9], inputs: ['off'] },
      { type: 'button', id: 'off', at: [6, 6] },
      spawn(5, 6),
      cube(12, 6),
    );
    expect([bench.run(120).robot.position.y, bench.box.position.y]).toEqual([
      expect.closeTo(5.6, 1),
      expect.closeTo(5.4, 1),
    ]);
    expect(bench.run(120, GRAB).box.position.y).toBeCloseTo(1.4, 1);
  });

  test('is walked along through a portal at full speed', () => {
    const bench = build(bridge(3), pair(end(21, 3.5, 180), end(1, 8.5, 0)), spawn(18, 3.7))
      .run(20)
      .run(10, RIGHT);
    const speeds = trace(bench, 60, () => bench.robot.velocity.x, RIGHT);
    expect(Math.min(...speeds)).toBeGreaterThan(6.9);
    expect(bench.robot.position.y).toBeCloseTo(8.6, 1);
  });

  test('at waist height is walked under and jumped onto', () => {
    const bench = build(bridge(2), spawn(5)).run(30, RIGHT);
    expect(bench.robot.position.y).toBeCloseTo(1.6, 1);
    expect(bench.run(90, JUMP).robot.position.y).toBeCloseTo(2.6, 1);
  });

  test('upright is a wall to a robot, but not to its shots', () => {
    const bench = build({ type: 'bridge', at: [10, 1], facing: 90 }, spawn(5)).run(90, RIGHT);
    expect(bench.robot.position.x).toBeCloseTo(9.4, 1);
    expect(previewShots(bench.level, bench.scene, 0)[0].to.x).toBe(21);
  });

  test('stops the fastest cube', () => {
    const bench = build(bridge(5), cube(12, 10, { velocity: [0, -60] })).run(60);
    expect(bench.box.position.y).toBeCloseTo(5.4, 1);
  });
});

describe('a wind', () => {
  const wind = (fields) => ({ type: 'wind', at: [1, 6], facing: 0, ...fields });

  test('catches what falls in, and carries it along its middle at its own speed', () => {
    const bench = build(wind(), cube(4, 10)).run(150);
    expect([bench.box.velocity, bench.box.position.y]).toEqual([near(5, 0), expect.closeTo(6, 1)]);
  });

  test('lets what is too heavy fall', () => {
    expect(build(wind({ lifts: 50 }), spawn(4, 9)).run(90).robot.position.y).toBeCloseTo(1.6, 1);
  });

  test('carries a robot through a portal that is off its middle, and on', () => {
    const bench = build(wind({ at: [1, 3] }), pair(end(21, 3.8, 180), end(1, 9, 0)), spawn(15, 3)).run(180);
    expect([bench.robot.crossings, bench.robot.position.y]).toEqual([1, expect.closeTo(9, 1)]);
  });

  test('lifts a robot off the floor, and lets it steer out', () => {
    const bench = build(wind({ at: [10, 1], facing: 90 }), spawn(10)).run(90);
    expect(bench.robot.position.y).toBeGreaterThan(8);
    expect(bench.run(30, LEFT).run(90).robot.position.y).toBeCloseTo(1.6, 1);
  });

  test('drops a robot that holds down', () => {
    const bench = build(wind(), spawn(4, 6)).run(30);
    expect(bench.run(90, { move: vec(0, -1) }).robot.position.y).toBeCloseTo(1.6, 1);
  });
});

describe('a launch pad', () => {
  const pad = (fields) => ({ type: 'launcher', at: [5, 1], velocity: [6, 16], ...fields });

  test.each([
    ['cube', cube(5, 1.4), (bench) => bench.box, 1.4],
    ['robot', spawn(5), (bench) => bench.robot, 1.6],
  ])('throws a %s on the parabola of its velocity, once', (_, element, bodyOf, height) => {
    const bench = build(pad(), element).run(49);
    expect(bodyOf(bench).position).toEqual(near(5 + 6 * 0.8, height + 6.4));
    expect(bench.eventsOf('launch')).toHaveLength(1);
  });

  test('waits for its input', () => {
    const bench = build(pad({ inputs: ['key'] }), cube(5, 1.4), spawn(15), { type: 'button', id: 'key', at: [16, 2] });
    expect(bench.run(90).eventsOf('launch')).toEqual([]);
    expect(bench.run(30, GRAB).box.position.y).toBeGreaterThan(5);
  });
});

describe('a moving platform', () => {
  const platform = (fields) => ({ type: 'platform', id: 'it', at: [5, 3], to: [14, 3], ...fields });

  test('carries a stack there and back', () => {
    const bench = build(platform(), cube(5, 3.66), spawn(5, 4.68)).run(200);
    expect([bench.box.position, bench.robot.position]).toEqual([near(14, 3.66), near(14, 4.67)]);
    expect(bench.run(240).robot.position).toEqual(near(5, 4.67));
  });

  test('as a lift follows its input, and its rider keeps its footing both ways', () => {
    const lift = platform({ at: [5, 1.25], to: [5, 8], moves: 'follow', inputs: ['key'] });
    const bench = build(lift, spawn(5, 2.12), spawn(15), { type: 'button', id: 'key', at: [16, 2] }).run(20);
    for (const height of [8.86, 2.11]) {
      bench.run(1, {}, GRAB);
      expect(trace(bench, 150, () => bench.player.footing)).not.toContain(null);
      expect(bench.robot.position.y).toBeCloseTo(height, 1);
    }
  });

  test('stops on a robot under it, and pushes a row of cubes only as far as the wall', () => {
    const press = build(platform({ at: [5, 5], to: [5, 1.25], moves: 'follow' }), spawn(5)).run(120);
    expect(press.robot.position.y).toBeCloseTo(1.6, 1);
    expect(press.status('it').travelled).toBeLessThan(2.6);
    const row = [cube(18, 1.4), cube(19, 1.4, { id: 'last' })];
    const ram = build(platform({ at: [14, 1.4], to: [19.5, 1.4], moves: 'follow' }), ...row).run(180);
    expect([ram.box.position, ram.named('last').position]).toEqual([near(19.8, 1.4), near(20.6, 1.4)]);
  });

  test('is drawn between its ticks', () => {
    const bench = build(platform());
    const [before, after] = [1, 1].map((ticks) => bench.run(ticks).scene);
    expect(sceneAt({ level: bench.level, before, after, share: 0.5 }).statuses[0].travelled).toBeCloseTo(0.075, 9);
  });
});
