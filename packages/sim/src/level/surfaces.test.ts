import { describe, expect, test } from 'vitest';
import { isAsleep } from '../index.ts';
import { Bench, cube, JUMP, LEFT, RIGHT, room, spawn, trace } from '../testing/bench.ts';

const floored = (tile, ...elements) => new Bench([...room(60, 12).slice(0, -1), tile.repeat(62)], elements);

describe('a bouncy floor', () => {
  test.each([
    ['cube', cube(30, 9.4), (bench) => bench.box.position.y - 1.4],
    ['robot', spawn(30, 9.6), (bench) => bench.robot.position.y - 1.6],
  ])('gives a %s back 81%% of its height, until it rests', (_, element, heightOf) => {
    const bench = floored('^', element).run(60);
    expect(Math.max(...trace(bench, 70, heightOf))).toBeCloseTo(8 * 0.81, 1);
    expect(bench.eventsOf('bounce')).toHaveLength(1);
    expect(bench.run(1500).state.bodies.every(isAsleep)).toBe(true);
  });

  test('is not cut short by letting go of jump', () => {
    const bench = floored('^', spawn(30)).run(5).run(1, JUMP);
    bench.until(() => bench.eventsOf('bounce').length > 0, { held: ['jump'] });
    expect(Math.max(...trace(bench, 40, ({ robot }) => robot.position.y - 1.6))).toBeCloseTo(1.5 * 0.81, 1);
  });
});

/** Metres that a cube slides from 3 m/s, each way. */
const slides = (tile) =>
  [3, -3].map((speed) =>
    Math.abs(floored(tile, cube(30, 1.41, { velocity: [speed, 0] })).run(400).box.position.x - 30),
  );
const stopping = (grip) => 9 / (2 * 20 * 0.6 * grip);

test('a cube slides far on ice', () => {
  expect(slides('~')).toEqual([expect.closeTo(stopping(0.045), 0), expect.closeTo(stopping(0.045), 0)]);
});

test.each([
  [')', 0, 1],
  ['(', 1, 0],
])('a cube slides only one way on the grain %s', (tile, easy, hard) => {
  const distances = slides(tile);
  expect(distances[easy]).toBeCloseTo(stopping(0.045), 0);
  expect(distances[hard]).toBeLessThan(0.5);
});

test('a robot is slow to start and to stop on ice, and on grain only to stop with it and to start against it', () => {
  const speeds = (tile, keys) => {
    const bench = floored(tile, spawn(30)).run(5);
    return [Math.abs(bench.run(30, keys).robot.velocity.x), Math.abs(bench.run(15).robot.velocity.x)].map(Math.round);
  };
  expect([speeds('~', RIGHT), speeds(')', RIGHT), speeds(')', LEFT)]).toEqual([
    [2, 1],
    [7, 6],
    [2, 0],
  ]);
});

test.each([
  ['>', 4],
  ['<', -4],
])('the belt %s carries cubes and robots at %d m/s', (tile, speed) => {
  const bench = floored(tile, cube(30, 1.4), spawn(25)).run(60);
  expect([bench.box.velocity.x, bench.robot.velocity.x]).toEqual([expect.closeTo(speed, 2), expect.closeTo(speed, 2)]);
  expect(bench.run(30, speed > 0 ? LEFT : RIGHT).robot.velocity.x).toBeCloseTo(speed - Math.sign(speed) * 7, 2);
});
