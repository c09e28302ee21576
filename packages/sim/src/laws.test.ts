// The simulation against the textbook.

import { fling } from '@throughline/fling';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bodyOf, dot, massOf } from './index.ts';
import { Bench, cube, end, pair, room, trace } from './testing/bench.ts';

const real = (min, max) => fc.noBias(fc.integer({ min: 0, max: 1e9 })).map((step) => min + ((max - min) * step) / 1e9);
/** Spread evenly over the orders of magnitude. */
const magnitude = (min, max) => real(Math.log(min), Math.log(max)).map(Math.exp);
const errorOf = (measured, predicted) => Math.abs(measured / predicted - 1);
const fewer = (share) => ({ numRuns: Math.ceil(fc.readConfigureGlobal().numRuns * share) });

test('a drop agrees with the fling model to a part in a million, up to 500 m/s', () => {
  const drops = fc.record({
    velocity: fc.oneof(real(0, 50), real(-10, 0), real(50, 500)),
    height: magnitude(0.1, 1000),
    gravity: real(1, 20),
    efficiency: real(0.1, 200),
    mass: magnitude(0.1, 500),
  });
  const fastest = { velocity: 458, height: 1000, gravity: 20, efficiency: 100, mass: 70 };
  fc.assert(
    fc.property(drops, (drop) => {
      const model = fling(drop);
      fc.pre(Math.max(model.entryVelocity, model.exitVelocity) <= 500);
      const box = cube(3, 1 + drop.height, { velocity: [0, -drop.velocity], mass: drop.mass });
      const rows = room(6, Math.ceil(drop.height) + 53);
      const chute = pair(end(3, 1, 90), end(5.9, 1, 90), { efficiency: drop.efficiency });
      const bench = new Bench(rows, [box, chute], { gravity: drop.gravity, maxSpeed: 500 });
      const [crossing] = bench.run(Math.ceil(model.fallTime * 60) + 1).eventsOf('crossing');
      expect(errorOf(crossing.time, model.fallTime)).toBeLessThan(1e-6);
      expect(errorOf(crossing.entrySpeed, model.entryVelocity)).toBeLessThan(1e-6);
      expect(errorOf(crossing.exitSpeed, model.exitVelocity)).toBeLessThan(1e-6);
      expect(errorOf((massOf(bench.box) * crossing.exitSpeed ** 2) / 2, model.exitEnergy)).toBeLessThan(1e-6);
    }),
    { examples: [[fastest]] },
  );
});

describe('a plain pair of level floor portals', () => {
  const floorPair = pair(end(4, 1, 90), end(9, 1, 90));
  /** Joules, with the floor as zero. A body in contact is still owed part of a substep's gravity. */
  const energyOf = ({ bodies }) =>
    bodies.reduce((sum, { build, position, velocity, spin, owed }) => {
      const speed = { x: velocity.x, y: velocity.y - 20 * owed };
      return sum + build.mass * (20 * (position.y - 1) + dot(speed, speed) / 2 + (spin * build.size) ** 2 / 12);
    }, 0);

  test('keeps a bobbing cube’s apex within a millimetre after 1,000 crossings', () => {
    const bench = new Bench(room(12, 6), [cube(4, 3), floorPair]);
    while (bench.box.crossings < 1000) bench.run(1);
    const { position, velocity } = bench.box;
    expect(Math.abs(position.y + velocity.y ** 2 / 40 - 3)).toBeLessThan(1e-3);
    expect(Math.max(...trace(bench, 120, ({ box }) => box.position.y))).toBeCloseTo(3, 2);
  });

  test('adds no energy to cubes thrown about it', () => {
    const thrown = fc.record({
      x: real(2.5, 10.5),
      velocity: fc.tuple(real(-4, 4), real(-8, 8)),
      angle: real(0, 90),
      spin: real(-300, 300),
      friction: real(0, 1),
      restitution: fc.constantFrom(0, 0.5, 0.9, 1),
    });
    fc.assert(
      fc.property(fc.array(thrown, { minLength: 1, maxLength: 3 }), (throws) => {
        const cubes = throws.map(({ x, ...fields }, index) =>
          cube(x, 3 + 1.5 * index, { id: `box${index}`, ...fields }),
        );
        const bench = new Bench(room(12, 12), [...cubes, floorPair]);
        const start = energyOf(bench.state);
        let most = start * (1 + 1e-9);
        for (let tick = 0; tick < 600; tick++) {
          const { state } = bench.run(1);
          // A cube that is struck in the very substep in which it crosses has gravity both ways at once.
          if (state.events.some(({ body }) => bodyOf(state, body).owed > 0)) most *= 1.005;
          expect(energyOf(state)).toBeLessThan(most);
        }
      }),
      fewer(0.5),
    );
  });
});

describe('within 2% of its formula', () => {
  test('drag’s terminal speed, where d1·v + d2·v² = m·g', () => {
    fc.assert(
      fc.property(magnitude(0.1, 500), real(2, 30), real(0, 1), (mass, terminal, linearShare) => {
        const drag = [(mass * 10 * linearShare) / terminal, (mass * 10 * (1 - linearShare)) / terminal ** 2];
        const bench = new Bench(room(4, 600), [cube(3.5, 598, { mass, drag })], { gravity: 10 });
        expect(errorOf(-bench.run(1080).box.velocity.y, terminal)).toBeLessThan(0.02);
      }),
      fewer(0.2),
    );
  });

  test('a bounce’s height, e²·h', () => {
    fc.assert(
      fc.property(real(2, 20), real(0.4, 1), real(5, 20), (height, restitution, gravity) => {
        const bench = new Bench(room(6, 24), [cube(4, 1.4 + height, { restitution })], { gravity });
        const { position, velocity } = bench.until(({ box }) => box.velocity.y > 0).run(3).box;
        expect(errorOf(position.y - 1.4 + velocity.y ** 2 / (2 * gravity), restitution ** 2 * height)).toBeLessThan(
          0.02,
        );
      }),
    );
  });

  const slideOf = (speed, fields) =>
    new Bench(room(200, 4), [cube(100, 1.405, { velocity: [speed, 0], ...fields })]).run(480).box.position.x - 100;

  test('a slide’s length, v² / 2μg', () => {
    fc.assert(
      fc.property(real(2, 15), real(0.1, 0.9), (speed, friction) => {
        expect(errorOf(slideOf(speed, { friction }), speed ** 2 / (40 * friction))).toBeLessThan(0.02);
      }),
      fewer(0.3),
    );
  });

  test.each([0, 90, 180])('a slide with a grain, each way, lying at %i degrees', (angle) => {
    const grained = { friction: 0.1, backFriction: 0.8, angle };
    expect(errorOf(slideOf(8, grained), 16)).toBeLessThan(0.02);
    expect(errorOf(slideOf(-8, grained), -2)).toBeLessThan(0.02);
  });
});

test('a mirror turns a grain round', () => {
  const slider = cube(9, 1.405, { velocity: [8, 0], friction: 0.1, backFriction: 0.4 });
  const bench = new Bench(room(10, 4), [slider, pair(end(11, 1.5, 180, 1), end(1, 1.5, 0, 1), { handedness: 'flip' })]);
  const slowing = () => (bench.box.velocity.x - bench.run(3).box.velocity.x) * 20;
  bench.run(3);
  expect(slowing()).toBeCloseTo(0.1 * 20, 1);
  bench.until(({ box }) => box.crossings === 1).run(20);
  expect(slowing()).toBeCloseTo(0.4 * 20, 1);
});

test('a torque spins a free cube up as ½αt², and is held by a floor until it can tip the cube', () => {
  const { angle, spin } = new Bench(room(8, 8), [cube(4, 4, { size: 1, mass: 6, torque: 2 })], { gravity: 0 }).run(
    60,
  ).box;
  expect([angle, spin]).toEqual([expect.closeTo(1, 9), expect.closeTo(2, 9)]);
  const travel = (torque) =>
    new Bench(room(30, 4), [cube(25, 1.505, { size: 1, mass: 6, friction: 2, torque })]).run(90).box.position.x - 25;
  // Its weight resists with m·g·side/2, which is 60 N·m.
  expect(travel(55)).toBeCloseTo(0, 2);
  expect(travel(70)).toBeLessThan(-1);
});

describe('however unequal the masses', () => {
  const elastic = { restitution: 1, friction: 0 };
  const afloat = (...elements) => new Bench(room(30, 10), elements, { gravity: 0, maxSpeed: 500 });

  test.each([
    [1, 10, 5],
    [0.01, 5, 100],
    [1, 1000, 20],
    [20, 20, 0.3],
  ])('%d kg hits %d kg at %d m/s as the textbook says, beside a tonne that it never touches', (light, heavy, speed) => {
    const bystander = cube(15, 5.9, { id: 'tonne', mass: 1000 });
    const bench = afloat(
      cube(14, 5, { mass: light, velocity: [speed, 0], ...elastic }),
      cube(15, 5, { id: 'struck', mass: heavy, ...elastic }),
      bystander,
    );
    bench.until((now) => now.named('struck').velocity.x !== 0);
    expect(errorOf(bench.named('struck').velocity.x, (2 * light * speed) / (light + heavy))).toBeLessThan(1e-6);
    expect(bench.box.velocity.x).toBeCloseTo(((light - heavy) * speed) / (light + heavy), 6);
  });

  test.each([[[]], [[{ type: 'spring', a: { at: [2, 1.4] }, b: { body: 'box' } }]]])(
    'a tonne rests on two featherweights',
    (joints) => {
      const pile = [
        cube(4, 1.41, { mass: 0.1 }),
        cube(4, 2.22, { id: 'middle', mass: 0.1 }),
        cube(4, 3.1, { id: 'tonne', mass: 1000 }),
      ];
      expect(new Bench(room(8, 8), [...pile, ...joints]).run(240).named('tonne').position.y).toBeCloseTo(3, 1);
    },
  );

  test('a hundred tonnes hang from a light link without stretching the rods', () => {
    const rods = [
      { type: 'rod', a: { at: [5, 9] }, b: { body: 'box' } },
      { type: 'rod', a: { body: 'box' }, b: { body: 'load' } },
    ];
    const bench = new Bench(room(8, 10), [cube(5, 7, { mass: 1 }), cube(5, 5, { id: 'load', mass: 1e5 }), ...rods]).run(
      300,
    );
    expect(bench.named('load').position.y).toBeCloseTo(5, 1);
  });
});

test('a feather reaches its own terminal speed, though drag stops it within a tick', () => {
  const fall = (drag) =>
    -new Bench(room(4, 10), [cube(3, 9, { mass: 0.01, drag })], { gravity: 10 }).run(60).box.velocity.y;
  expect([fall([1, 0]), fall([0, 40])]).toEqual([expect.closeTo(0.1, 9), expect.closeTo(0.05, 9)]);
});

test('a slow bounce on the Moon comes back to its height, and a slow spin in free space goes on', () => {
  const moon = new Bench(room(6, 4), [cube(3, 1.7, { restitution: 1 })], { gravity: 1.62 }).run(50);
  expect(Math.max(...trace(moon, 40, ({ box }) => box.position.y))).toBeCloseTo(1.7, 2);
  expect(new Bench(room(6, 4), [cube(3, 3, { spin: 1 })], { gravity: 0 }).run(120).box.spin).toBe(Math.PI / 180);
});
