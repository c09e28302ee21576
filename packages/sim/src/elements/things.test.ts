import { expect, test } from 'vitest';
import { isAsleep, vec } from '../index.ts';
import { Bench, cube, end, GRAB, pair, RIGHT, room, spawn, trace } from '../testing/bench.ts';

const ball = (x, y, fields) => ({ ...cube(x, y, fields), type: 'ball' });
const build = (...elements) => new Bench(room(30, 10), elements);

test('a ball rolls smoothly, without slipping, and comes to rest', () => {
  const bench = build(ball(3, 1.41, { velocity: [4.5, 0] })).run(60);
  const heights = trace(bench, 60, ({ box }) => box.position.y);
  expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(1e-3);
  expect(bench.box.velocity.x).toBeCloseTo(-bench.box.spin * 0.4, 1);
  expect(isAsleep(bench.run(500).box)).toBe(true);
  expect(bench.box.position.x).toBeGreaterThan(12);
});

test('a ball rolls through a portal and on', () => {
  const bench = build(ball(28, 1.41, { velocity: [6, 0] }), pair(end(31, 2, 180), end(1, 2, 0))).run(90);
  expect([bench.box.crossings, bench.box.velocity.x > 3]).toEqual([1, true]);
});

test('a robot stands on a ball, and a ball on a cube, whichever the level lists first', () => {
  const bench = build(ball(5, 1.4), spawn(5, 2.45)).run(20);
  expect(bench.player.footing.normal.y).toBeCloseTo(1);
  const pile = [ball(9, 2.22, { id: 'top' }), cube(9, 1.4)];
  for (const elements of [pile, pile.toReversed()])
    expect(
      build(...elements)
        .run(90)
        .named('top').position.y,
    ).toBeCloseTo(2.2, 1);
});

test.each(['ball', 'key', 'mirror'])('a robot carries a %s', (type) => {
  const bench = build({ ...cube(6.5, 1.4), type }, spawn(5))
    .run(5)
    .run(1, GRAB)
    .run(60, { ...RIGHT, aim: vec(0, 1) });
  expect(bench.box.position.x).toBeCloseTo(bench.robot.position.x, 0);
  expect(bench.box.position.y).toBeGreaterThan(2.5);
});
