import { describe, expect, test } from 'vitest';
import { isAsleep } from '../index.ts';
import { Bench, cube, RIGHT, room, spawn } from '../testing/bench.ts';

test('free flight is an exact parabola', () => {
  const { box } = new Bench(room(40, 40), [cube(5, 20, { velocity: [7, 11], spin: 90 })], { gravity: 9.81 }).run(120);
  expect(box.position.x).toBeCloseTo(5 + 7 * 2, 11);
  expect(box.position.y).toBeCloseTo(20 + 11 * 2 - (9.81 * 4) / 2, 11);
  expect(box.velocity.y).toBeCloseTo(11 - 9.81 * 2, 11);
  expect(Math.abs(box.angle)).toBeCloseTo(Math.PI, 11);
});

test('a stack of five stands, and falls asleep', () => {
  const stack = [0, 1, 2, 3, 4].map((level) => cube(4, 1.42 + 0.82 * level, { id: `box${level}` }));
  const { state } = new Bench(room(8, 8), stack).run(240);
  for (const [level, body] of state.bodies.entries()) {
    expect(body.position.x).toBeCloseTo(4, 1);
    expect(body.position.y).toBeCloseTo(1.4 + 0.8 * level, 1);
    expect(isAsleep(body)).toBe(true);
  }
});

test('a cube 300 times heavier does not crush a light one', () => {
  const bench = new Bench(room(8, 8), [cube(4, 1.41, { mass: 1 }), cube(4, 2.22, { id: 'heavy', mass: 300 })]).run(240);
  expect(bench.named('heavy').position.y).toBeGreaterThan(2.15);
});

test('a robot wakes a sleeping cube and shoves it', () => {
  const bench = new Bench(room(20, 4), [spawn(3), cube(6, 1.41)]).until(({ box }) => isAsleep(box));
  expect(bench.run(60, RIGHT).box.position.x).toBeGreaterThan(8);
});

test('nothing outruns the level’s speed limit, or tunnels at it', () => {
  const bench = new Bench(room(30, 4), [cube(5, 3, { velocity: [900, 0], size: 0.2 })], { maxSpeed: 500, gravity: 0 });
  expect(bench.run(1).box.velocity.x).toBe(500);
  expect(bench.run(10).box.position.x).toBeCloseTo(30.9, 1);
});

describe('what a level file sets on a cube', () => {
  const launch = (fields, gravity = 10) => new Bench(room(60, 200), [cube(5, 190, fields)], { gravity });

  test('damping keeps its share each second', () => {
    expect(launch({ velocity: [8, 0], damping: 0.5 }, 0).run(120).box.velocity.x).toBeCloseTo(2, 9);
  });

  test('restitution returns its share of the speed', () => {
    const bench = new Bench(room(8, 8), [cube(4, 4, { velocity: [0, -6], restitution: 0.5 })], { gravity: 0 });
    expect(bench.run(60).box.velocity.y).toBeCloseTo(3, 6);
  });
});
