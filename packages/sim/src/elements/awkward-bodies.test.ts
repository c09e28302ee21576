// Elements and awkward bodies, played out in time. every-body.test.ts has the table of single moments.

import { describe, expect, test } from 'vitest';
import { isAsleep, vec } from '../index.ts';
import { Bench, cube, end, GRAB, pair, room, spawn, trace } from '../testing/bench.ts';

const ROOM = room(20, 10);
const build = (...elements) => new Bench(ROOM, elements);
const weightless = (...elements) => new Bench(ROOM, elements, { gravity: 0, maxSpeed: 500 });
const plank = (x, y, fields) => ({ type: 'plank', id: 'box', at: [x, y], ...fields });
const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
const WALLS = pair(end(21, 2, 180), end(1, 2, 0));

describe('a beam', () => {
  const laser = (x, y, facing, fields) => ({ type: 'laser', id: 'it', at: [x, y], facing, ...fields });
  const SHELF = pair(end(21, 2, 180), end(1, 6, 0));

  test('is turned by a mirror whose centre is beyond the portal that the beam is heading for', () => {
    const bench = weightless(laser(1, 1.5, 0), SHELF, { type: 'mirror', at: [1.3, 5.5], angle: 90 }).run(2);
    expect(bench.status('it').legs.map(({ to }) => to)).toEqual([near(20.9, 1.5), near(1.3, 11)]);
  });

  test('leaves a mirror by the portal that the mirror is in', () => {
    const bench = weightless(laser(20.6, 11, 270), SHELF, { type: 'mirror', at: [20.8, 2] }).run(2);
    expect(bench.status('it')).toMatchObject({ endsOn: 'wall', legs: [{}, {}, { to: near(21, 6) }] });
  });

  test('is stopped by a cube that is pressed onto its laser', () => {
    const bench = weightless(laser(1, 5, 0), cube(1.4, 5));
    bench.box.position = vec(1.398, 5);
    expect(bench.run(1).status('it').endsOn).toBe('body');
  });

  test.each([4, 4.2, 4.4, 4.6, 4.8])('burns a tiny robot that flies through it from x = %d', (x) => {
    const bench = weightless(laser(10, 11, 270, { burns: true }), spawn(x, 5));
    Object.assign(bench.robot, { scale: 0.25, velocity: vec(60, 0) });
    expect(bench.run(10).eventsOf('loss')).toMatchObject([{ to: 'laser' }]);
  });
});

describe('a platform', () => {
  const platform = (at, to, fields) => ({ type: 'platform', id: 'it', at, to, moves: 'follow', ...fields });
  const lift = (speed) => platform([8, 7], [8, 10.75], { speed });
  const CEILING = pair(end(8, 11, 270), end(1, 6, 0));

  test.each([0.5, 3, 8])('at %d m/s lifts a cube through a portal', (speed) => {
    const bench = build(lift(speed), CEILING, cube(8, 7.66), spawn(18)).until(({ box }) => box.position.y < 2);
    expect([bench.box.crossings, bench.run(60).status('it').travelled]).toEqual([1, 3.75]);
  });

  test('lifts a robot through a portal', () => {
    expect(build(lift(3), CEILING, spawn(8, 7.86)).run(150).robot).toMatchObject({
      crossings: 1,
      position: { y: expect.closeTo(1.6, 1) },
    });
  });

  test.each([
    ['is too wide for the portal', [CEILING, plank(8, 7.41, { length: 3 })], 3.45],
    [
      'has a joint',
      [CEILING, cube(8, 7.66), { type: 'spring', a: { at: [8, 9] }, b: { body: 'box' }, stiffness: 1 }],
      2.95,
    ],
    ['meets a door at the far end', [CEILING, cube(8, 7.66), { type: 'door', at: [1.5, 6] }], 3.15],
  ])('stops under a body that %s', (_, elements, travelled) => {
    const bench = build(lift(3), ...elements, spawn(18)).run(120);
    expect([bench.box.crossings, bench.status('it').travelled]).toEqual([0, expect.closeTo(travelled, 1)]);
  });

  test('pushes a row of cubes on through a portal', () => {
    const row = [cube(19, 1.4), cube(20, 1.4, { id: 'front' })];
    const bench = build(platform([16, 1.4], [19.5, 1.4], { speed: 8 }), WALLS, ...row).run(60);
    expect(bench.box.position).toEqual(near(1.4, 1.4));
    expect(bench.named('front').position.x).toSatisfy((x) => x > 2.19 && x < 2.2 + 8 / 60);
  });

  test('on a slant stops sooner than crush a cube at its back end', () => {
    const bench = build(platform([8, 9], [12, 10.75], { width: 6 }), cube(5.6, 9.66), spawn(18)).run(150);
    expect(bench.box.position).toEqual(near(5.6 + (0.95 * 4) / 1.75, 10.6));
  });

  test('carries two cubes that a rod joins', () => {
    const joined = [
      cube(4.3, 3.66),
      cube(5.7, 3.66, { id: 'b' }),
      { type: 'rod', a: { body: 'box' }, b: { body: 'b' } },
    ];
    const bench = build(platform([5, 3], [14, 3]), ...joined).run(200);
    expect([bench.box.position, bench.named('b').position]).toEqual([near(13.3, 3.66), near(14.7, 3.66)]);
  });

  test('swings a pendulum aside, and stops at a pinned plank', () => {
    const ram = platform([4, 5], [14, 5], { speed: 8 });
    const swung = build(ram, cube(9, 5), { type: 'rod', a: { at: [9, 9] }, b: { body: 'box' } }).run(400);
    expect(swung.status('it').travelled).toBe(10);
    const pinned = build(ram, plank(10, 5), { type: 'hinge', at: [10, 5], body: 'box', stops: [0, 0] }).run(120);
    expect([pinned.status('it').travelled, pinned.box.position]).toEqual([expect.closeTo(2.5, 1), near(10, 5)]);
  });

  test('leaves behind what its rider holds but cannot lift', () => {
    const key = { type: 'button', id: 'key', at: [19, 2] };
    const ferry = platform([8, 1.25], [16, 1.25], { inputs: ['key'] });
    const bench = build(ferry, key, spawn(7.2, 2.11), spawn(18), cube(5.8, 1.41, { mass: 5000 })).run(10);
    expect(bench.run(5, { ...GRAB, aim: vec(-1, -0.5) }).player.hold).not.toBeNull();
    // The grip's 4,500 N can slide it 1 m in this time, while the platform goes over 4 m.
    expect(bench.run(90, {}, GRAB).box.position.x).toBeLessThan(6.8);
    expect(bench.player.hold).toBeNull();
  });

  test('takes along what its rider holds', () => {
    const key = { type: 'button', id: 'key', at: [19, 2] };
    const ferry = platform([4, 3], [16, 3], { speed: 8, inputs: ['key'] });
    const bench = build(ferry, key, spawn(4, 3.86), spawn(18), cube(5.2, 3.66)).run(60, { ...GRAB, aim: vec(0, 1) });
    const lags = trace(bench.run(1, {}, GRAB), 60, ({ box, robot }) => Math.abs(box.position.x - robot.position.x));
    expect(bench.robot.position.x).toBeGreaterThan(11);
    expect(Math.max(...lags)).toBeLessThan(0.05);
  });
});

describe('a plank', () => {
  test('that leans over a plate presses it only with its foot', () => {
    const isPressed = (x) =>
      weightless({ type: 'plate', id: 'it', at: [x, 1], width: 1 }, plank(10, 2.55, { angle: 45 }))
        .run(1)
        .isOn('it');
    expect([8.6, 10, 11].map(isPressed)).toEqual([true, false, false]);
  });

  test('that leans through a doorway lets the door come down as far as itself', () => {
    const bench = weightless({ type: 'door', id: 'it', at: [8.8, 6], length: 10 }, plank(10, 2.55, { angle: 45 }));
    bench.state.statuses = bench.state.statuses.with(0, { shut: 0 });
    expect(11 - 10 * bench.run(30).status('it').shut).toBeCloseTo(1.94, 1);
    expect(bench.box.position).toEqual(vec(10, 2.55));
  });

  test('that lies under a dispenser does not jam it', () => {
    const dispenser = { type: 'dispenser', at: [10, 3], item: 'spare' };
    const lost = [cube(18, 5, { id: 'spare' }), { type: 'acid', at: [18, 5] }];
    expect(
      build(dispenser, plank(10, 1.16), ...lost)
        .run(60)
        .eventsOf('dispense'),
    ).toHaveLength(1);
  });

  test('that stands upright is let go by a bridge through its middle', () => {
    const bench = build({ type: 'bridge', at: [1, 2.8], facing: 0 }, plank(10, 3, { angle: 90 })).run(60);
    expect(bench.box.position).toEqual(near(10, 3));
  });
});

describe('a body in a portal', () => {
  test('is weighed with what lies on its far end', () => {
    const scales = { type: 'plate', id: 'it', at: [19.5, 1], leastMass: 1 };
    const bench = build(scales, WALLS, plank(20.5, 1.16), cube(1.9, 1.72, { id: 'top' })).run(60);
    expect(bench.status('it').load).toBe(40);
  });

  test('drops a sleeper off its far end when it is lost', () => {
    const recall = [
      { type: 'dispenser', at: [10, 9], item: 'box', inputs: ['key'] },
      { type: 'button', id: 'key', at: [10, 2] },
    ];
    const bench = build(WALLS, plank(20.5, 1.16), cube(1.9, 1.72, { id: 'top' }), ...recall, spawn(9));
    bench.until(() => isAsleep(bench.named('top'))).run(30, GRAB);
    expect(bench.named('top').position.y).toBeCloseTo(1.4, 1);
  });

  test.each([50, 200])('of %d% reads the same on a gate at either end as it would clear of it', (efficiency) => {
    const gate = (id, x) => ({ type: 'speedGate', id, at: [x, 2], energy: 1 });
    const fixed = [gate('in', 20.9), gate('out', 1.1), { ...WALLS, efficiency }];
    const bench = weightless(...fixed, cube(19, 2, { velocity: [6, 0] })).run(50);
    expect([bench.status('in').reading, bench.status('out').reading]).toEqual([360, 360 * (efficiency / 100) ** 2]);
  });

  test('is blown through by the gentlest wind, though it had come to rest there', () => {
    const fan = { type: 'wind', at: [5, 11], facing: 270, speed: 0.5 };
    const bench = build(fan, pair(end(5, 1, 90), end(12, 1, 90)), cube(5, 1.5), spawn(18));
    bench.box.position = vec(5, 1);
    expect(bench.run(240).box.position).toMatchObject({ x: expect.closeTo(12, 1), y: expect.closeTo(2.9, 0) });
  });
});

test('a checkpoint misses no robot, however fast', () => {
  const bench = weightless({ type: 'checkpoint', at: [7, 5] }, spawn(3, 5));
  bench.robot.velocity = vec(500, 0);
  expect(bench.run(1).player.checkpoint).toBe(0);
});

test('a dispenser over a fizzler gives one cube for each that is lost', () => {
  const fizzler = { type: 'fizzler', at: [5, 4], angle: 0 };
  const bench = build(cube(5, 6), { type: 'dispenser', at: [5, 6], item: 'box' }, fizzler);
  const types = bench.run(300).events.map(({ type }) => type);
  expect(types.join(' ')).toMatch(/^(loss dispense ){3,}loss( dispense)?$/);
});
