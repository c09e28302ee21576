import { fling } from '@throughline/fling';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  add,
  distance,
  forecast,
  isAsleep,
  isOpen,
  length,
  mapVector,
  sceneAt,
  sceneOf,
  sub,
  times,
  vec,
} from '../index.ts';
import { Bench, cube, end, GRAB, JUMP, pair, RIGHT, room, spawn, trace } from '../testing/bench.ts';

const real = (min, max) => fc.noBias(fc.integer({ min: 0, max: 1e9 })).map((step) => min + ((max - min) * step) / 1e9);
const share = (part) => ({ numRuns: Math.ceil(fc.readConfigureGlobal().numRuns * part) });
const lift = (at, to, speed, fields = {}) => ({ type: 'platform', id: 'lift', at, to, speed, ...fields });
const on = (x, y, facing, width = 2, id = 'lift') => ({ ...end(x, y, facing, width), on: id });

describe('velocity is kept relative to the two ends', () => {
  test('a drop into a rising or sinking portal agrees with the fling model to a part in a million', () => {
    const drops = fc.record({
      velocity: real(-5, 40),
      height: real(0.5, 20),
      gravity: real(9, 20),
      efficiency: real(0.1, 200),
      pace: fc.oneof(fc.constant(1), real(0.25, 4)),
      portalVelocity: fc.oneof(real(0.1, 8), real(-8, -0.1)),
    });
    const rows = room(10, 80);
    fc.assert(
      fc.property(drops, real(0.1, 2), (drop, thickness) => {
        const [model, speed] = [fling({ ...drop, mass: 20 }), drop.portalVelocity];
        const middle = 40 - thickness / 2;
        const elements = [
          cube(4, 40 + drop.height, { velocity: [0, -drop.velocity] }),
          lift([4, middle], [4, middle + 37 * Math.sign(speed)], Math.abs(speed), { thickness }),
          pair(on(4, 40, 90), end(9, 1, 90), { efficiency: drop.efficiency, pace: drop.pace }),
        ];
        const bench = new Bench(rows, elements, { gravity: drop.gravity, maxSpeed: 500 });
        const [crossing] = bench.run(Math.ceil(model.fallTime * 60) + 1).eventsOf('crossing');
        expect(Math.abs(crossing.time / model.fallTime - 1)).toBeLessThan(1e-6);
        expect(Math.abs(crossing.entrySpeed / Math.abs(model.entryVelocity) - 1)).toBeLessThan(1e-6);
        expect(Math.abs(crossing.exitSpeed / model.exitVelocity - 1)).toBeLessThan(1e-6);
      }),
      share(0.5),
    );
  });

  test('with both ends moving any way, under any rules, a body leaves as the closed form says', () => {
    const course = fc.record({ way: real(0, 2 * Math.PI), speed: real(0.1, 8) });
    const rules = fc.record({
      efficiency: real(50, 200),
      handedness: fc.constantFrom('auto', 'keep', 'flip'),
      turnsGravity: fc.boolean(),
    });
    const facings = fc.constantFrom(0, 90, 180, 270);
    const rows = room(60, 30);
    fc.assert(
      fc.property(course, course, facings, real(2, 6), rules, (first, second, facing, width, fields) => {
        const velocityOf = ({ way, speed }) => times(vec(Math.cos(way), Math.sin(way)), speed);
        const [entry, exit] = [first, second].map(velocityOf);
        const slab = (id, x, velocity) =>
          lift([x, 15], [x + velocity.x, 15 + velocity.y], length(velocity), { id, width: 6, thickness: 6 });
        const out = vec(Math.round(Math.cos((facing * Math.PI) / 180)), Math.round(Math.sin((facing * Math.PI) / 180)));
        const approach = vec(1, -12);
        const start = add(entry, approach);
        const bench = new Bench(
          rows,
          [
            cube(15, 20.5, { velocity: [start.x, start.y] }),
            slab('lift', 15, entry),
            slab('far', 45, exit),
            pair(on(15, 18, 90, 3), on(45 + 3 * out.x, 15 + 3 * out.y, facing, width, 'far'), fields),
          ],
          { gravity: 0, maxSpeed: 500 },
        );
        const { transform } = bench.portals[0].link;
        const relative = times(mapVector(transform, approach), fields.efficiency / 100);
        const [flight, seconds] = [2.5 / 12, 20 / 60];
        const mouth = add(vec(45 + 3 * out.x, 15 + 3 * out.y), times(exit, seconds));
        const place = add(add(mouth, mapVector(transform, vec(flight, 0))), times(relative, seconds - flight));
        const predicted = forecast(bench.level, sceneOf(bench.level, bench.state), bench.box.id);
        const { box } = bench.run(20);
        expect(distance(box.velocity, add(exit, relative))).toBeLessThan(1e-6);
        expect(distance(box.position, place)).toBeLessThan(1e-6);
        expect(distance(predicted.legs[1][8], place)).toBeLessThan(1e-6);
      }),
      share(0.3),
    );
  });

  test('a fast cube goes into a thin platform without touching the floor just behind it', () => {
    for (const height of [2, 2.1, 2.2, 2.3]) {
      const slab = lift([5, 1.05], [6, 1.05], 0.1, { thickness: 0.1 });
      const elements = [cube(5, height, { velocity: [0, -40] }), slab, pair(on(5, 1.1, 90), end(11, 4, 180))];
      const [crossing] = new Bench(room(10, 6), elements, { gravity: 0 }).run(3).eventsOf('crossing');
      expect(crossing.entrySpeed).toBe(40);
    }
  });

  test('a robot holds a cube steady through a portal that moves past it', () => {
    const bench = new Bench(room(30, 8), [
      spawn(2),
      cube(21, 1.41),
      lift([20, 2], [20, 7], 2, { width: 1, thickness: 2 }),
      pair(end(1, 2, 0), on(20.5, 2, 0)),
    ]);
    const aim = vec(-1, 0);
    bench.run(1, { ...GRAB, aim }).run(90, { aim });
    expect(bench.player.hold.via).toBe(bench.portals[0].id);
    expect(bench.box.velocity.y).toBeCloseTo(2, 2);
    expect(bench.box.position.y - bench.portals[1].at.y).toBeCloseTo(-0.4, 1);
  });

  test('two ends on one platform pass a body on as if it stood still', () => {
    const bench = new Bench(room(30, 12), [
      cube(5, 6, { velocity: [4, 0] }),
      lift([7, 3], [27, 3], 4, { width: 8 }),
      pair(on(5, 3.25, 90), on(9, 3.25, 90)),
    ]);
    const heights = trace(bench, 240, ({ box }) => box.position.y);
    expect(bench.box.crossings).toBe(4);
    expect(Math.max(...heights.slice(180))).toBeCloseTo(6, 2);
    expect(bench.box.velocity.x).toBeCloseTo(4, 9);
  });
});

describe('a portal that comes down on a cube', () => {
  const press = (exit, ...others) =>
    new Bench(room(20, 12), [cube(5, 1.41), lift([5, 9], [5, 1.25], 5), pair(on(5, 8.75, 270), exit), ...others]);

  test.each([
    ['floor', end(14, 1, 90), 5],
    ['wall', end(21, 6, 180), 5],
    ['floor, twice as wide,', end(14, 1, 90, 4), 10],
  ])('wakes it, and throws it out of the %s at the portal’s speed', (_, exit, speed) => {
    const bench = press(exit);
    expect(isAsleep(bench.run(60).box)).toBe(true);
    const [crossing] = bench.until(({ box }) => box.crossings > 0).eventsOf('crossing');
    expect(crossing.exitSpeed).toBeCloseTo(speed, 2);
  });

  test('drives its clone into a ball at the exit, and the cube recoils', () => {
    const ball = { type: 'ball', id: 'ball', at: [20.4, 6], size: 0.8, restitution: 0 };
    const bench = new Bench(
      room(20, 12),
      [cube(5, 5.41), lift([5, 7], [5, 1.25], 5), pair(on(5, 6.75, 270), end(21, 6, 180)), ball],
      { gravity: 0 },
    );
    // The two weigh the same, so they share the portal's 5 m/s.
    expect(bench.run(15).named('ball').velocity.x).toBeCloseTo(-2.5, 2);
    expect(bench.box.velocity.y).toBeCloseTo(-2.5, 2);
  });

  test('stops the platform if the exit is blocked, and crushes nothing', () => {
    const bench = press(end(21, 6, 180), { type: 'door', at: [20.5, 6] });
    const travelled = Math.max(...trace(bench, 200, () => bench.status('lift').travelled));
    // The door leaves 0.2 m, so a quarter of the cube goes in.
    expect(8.75 - travelled).toBeGreaterThan(1.55);
    expect(8.75 - travelled).toBeLessThan(1.72);
    expect([bench.box.crossings, distance(bench.box.position, vec(5, 1.41)) < 0.05]).toEqual([0, true]);
  });
});

describe('a platform that takes portals', () => {
  const panel = { surface: 'panel', width: 6 };

  test.each([
    [[21.9, 3], 8],
    [[6, 11], 8],
    [[20, 10], 3],
  ])('keeps its riders and its timetable on the way to %j and back at %d m/s', (to, speed) => {
    const riders = [spawn(4.5, 3.86), cube(7, 3.66), cube(7, 4.47, { id: 'top' })];
    const [bench, metal] = [panel, { width: 6 }].map(
      (fields) => new Bench(room(26, 14), [...riders, lift([6, 3], to, speed, fields)]),
    );
    const offsets = () => {
      const { travelled } = bench.status('lift');
      const shift = times(sub(vec(...to), vec(6, 3)), travelled / distance(vec(...to), vec(6, 3)));
      return bench.state.bodies.map(({ position }) => sub(position, shift));
    };
    const start = offsets();
    for (let tick = 0; tick < 420; tick += 10) {
      expect(bench.run(10).status('lift').travelled).toBeCloseTo(metal.run(10).status('lift').travelled, 6);
      for (const [index, offset] of offsets().entries()) expect(distance(offset, start[index])).toBeLessThan(0.05);
      expect(bench.player.footing).not.toBeNull();
    }
  });

  test.each([[[26, 8]], [[6, 2]], [[6, 14]]])('lets a robot jump 1.5 m and land in place on its way to %j', (to) => {
    const bench = new Bench(room(30, 18), [spawn(6, 8.86), lift([6, 8], to, 3, panel)]);
    const over = () =>
      sub(
        bench.robot.position,
        times(sub(vec(...to), vec(6, 8)), bench.status('lift').travelled / distance(vec(...to), vec(6, 8))),
      );
    const start = bench.run(20) && over();
    bench.run(1, JUMP);
    expect(Math.max(...trace(bench, 60, () => over().y - start.y, { held: ['jump'] }))).toBeCloseTo(1.5, 1);
    expect(distance(over(), start)).toBeLessThan(0.05);
  });

  test('stops short of crushing a robot on the ceiling, and turns back', () => {
    const bench = new Bench(room(10, 6), [spawn(5, 2.86), lift([5, 2], [5, 6.7], 4, panel)]);
    const heights = trace(bench, 200, ({ robot }) => robot.position.y);
    expect(Math.max(...heights)).toBeGreaterThan(6.3);
    expect(Math.max(...heights)).toBeLessThan(6.44);
    expect(heights.at(-1)).toBeCloseTo(2.86, 1);
  });

  test.each([
    ['a hinge', { type: 'hinge', at: [5, 5], body: 'bar' }],
    ['a hinge’s stop', { type: 'hinge', at: [3.2, 5], body: 'bar', stops: [-5, 5] }],
    ['a rod', { type: 'rod', a: { at: [5, 1] }, b: { body: 'bar' } }],
  ])('waits for a plank that is held by %s', (_, joint) => {
    const elements = [{ type: 'plank', id: 'bar', at: [5, 5], length: 4 }, joint, lift([5, 3], [5, 9], 3, panel)];
    const bench = new Bench(room(10, 10), elements, { gravity: 0 });
    expect(Math.max(...trace(bench, 90, () => bench.named('bar').position.y))).toBeLessThan(5.25);
    expect(bench.status('lift').travelled).toBeCloseTo(1.6, 0.6);
  });

  test('lets a robot walk into its portal with a cube, and keep it', () => {
    const bench = new Bench(room(30, 12), [
      spawn(5, 3.86),
      cube(6.2, 3.66),
      lift([7, 3], [17, 6], 2, { width: 8 }),
      pair(on(9, 3.25, 90), end(26, 13, 270)),
    ]);
    bench.run(10).run(1, { ...GRAB, aim: vec(1, 0) });
    bench.until(({ robot }) => robot.crossings > 0, { ...RIGHT, aim: vec(0, 1) }).run(90, { aim: vec(0, 1) });
    expect([bench.player.hold.body, bench.player.hold.via, bench.box.crossings]).toEqual([bench.box.id, null, 1]);
    expect(bench.robot.position.y).toBeCloseTo(1.6, 1);
  });

  test('carries a cube that has come to rest in its portal', () => {
    const bench = new Bench(room(30, 8), [
      cube(5, 3.26),
      lift([5, 3], [15, 3], 2),
      pair(on(5, 3.25, 90), end(25, 1, 90), { efficiency: 20 }),
    ]);
    const sunk = trace(bench, 500, ({ box }) =>
      Math.min(Math.abs(box.position.y - 3.25), Math.abs(box.position.y - 1)),
    );
    expect(Math.max(...sunk.slice(60))).toBeLessThan(0.2);
  });
});

test('a beam, a bridge and a wind come out of a moving end where it is now', () => {
  for (const type of ['laser', 'bridge', 'wind']) {
    const bench = new Bench(room(20, 12), [
      { type, id: 'source', at: [21, 10], facing: 180 },
      lift([5, 2], [15, 5], 3),
      pair(end(1, 10, 0), on(5, 2.25, 90)),
    ]);
    for (const ticks of [1, 50]) {
      const [, leg] = bench.run(ticks).status('source').legs;
      expect(distance(leg.from, bench.portals[1].at)).toBeLessThan(1e-9);
      expect(leg.to.y).toBeCloseTo(13, 9);
    }
    expect(bench.portals[1].at.x).toBeGreaterThan(7);
  }
});

test.each([
  ['bridge', [3, 12], 5.41],
  ['bridge', [3, 2], 5.41],
  ['wind', [3, 12], 5],
])('a %s from an end that goes to %j takes a cube along', (type, to, y) => {
  const bench = new Bench(room(30, 16), [
    cube(10, y),
    { type, at: [31, 15.5], facing: 180 },
    lift([3, 5], to, 5, { thickness: 2, width: 2 }),
    pair(end(1, 15.5, 0), on(4, 5, 0)),
  ]);
  const [{ box }, { at }] = [bench.run(35), bench.portals[1]];
  // A bridge that sinks leaves the cube to fall, and it has caught up by now.
  expect(Math.abs(box.position.y - at.y - (y - 5))).toBeLessThan(type === 'wind' ? 0.25 : 0.03);
  expect(box.velocity.y).toBeCloseTo(5 * Math.sign(to[1] - 5), type === 'wind' ? -0.5 : 2);
});

test('between ticks a portal stays on its platform, and a body that crosses it moves smoothly', () => {
  const bench = new Bench(
    room(20, 12),
    [cube(5, 6.03), lift([5, 2], [5, 11], 6), pair(on(5, 2.25, 90), end(21, 6, 180))],
    { gravity: 0 },
  );
  const before = sceneOf(bench.level, bench.run(37).state);
  const after = sceneOf(bench.level, bench.run(1).state);
  const [early, late] = [0.5, 0.9].map((part) => sceneAt({ level: bench.level, before, after, share: part }));
  expect(early.portals[0].at.y).toBeCloseTo(6, 9);
  expect(early.portals.filter(isOpen)[1].link.exit.at).toEqual(early.portals[0].at);
  expect(distance(early.bodies[0].position, vec(5, 6.03))).toBeLessThan(1e-9);
  expect(distance(late.bodies[0].position, vec(20.99, 6))).toBeLessThan(1e-9);
});

test('a portal that comes down on a robot and stops throws it out of a floor at its own speed', () => {
  const press = { type: 'platform', id: 'press', at: [5, 7], to: [5, 1.3], speed: 8, moves: 'follow' };
  const ends = pair({ ...end(5, 6.75, 270), on: 'press' }, end(12, 1, 90));
  const heights = trace(new Bench(room(16, 8), [press, ends, spawn(5)]), 80, ({ robot }) => robot.position.y);
  // Its centre is 1.45 m up after the press's last whole stride, and gravity takes half a tick from it as it leaves.
  expect(Math.max(...heights)).toBeCloseTo(1.45 + (8 - 20 / 120) ** 2 / (2 * 20), 1);
});
