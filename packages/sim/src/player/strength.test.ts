import { expect, test } from 'vitest';
import { length, vec } from '../index.ts';
import { Bench, cube, end, GRAB, pair, RIGHT, room, spawn } from '../testing/bench.ts';

const shoved = (mass, robots = [spawn(5)]) =>
  new Bench(room(60, 4), [...robots, cube(6.1, 1.41, { mass })]).run(240, ...robots.map(() => RIGHT)).box.velocity.x;

test('the heavier a cube, the slower a robot shoves it', () => {
  expect(shoved(20)).toBeGreaterThan(6.5);
  expect(shoved(140)).toBeGreaterThan(2);
  expect(shoved(140)).toBeLessThan(4);
  expect(shoved(260)).toBeLessThan(0.05);
});

test('two robots shove what one cannot', () => {
  expect(shoved(260, [spawn(5), spawn(3.7)])).toBeGreaterThan(2);
});

const holding = (fields, ...more) =>
  new Bench(room(30, 10), [spawn(5), cube(6.3, 1.41, fields), ...more]).run(5).run(40, { ...GRAB, aim: vec(1, 1) });
const THROW = { pressed: ['throw'] };

test('a throw leaves at 12 m/s along the aim, plus the robot’s own speed, and slower if it is heavy', () => {
  const sideways = (bench, intent) => bench.run(1, { ...intent, ...THROW }).box.velocity.x;
  expect(sideways(holding({}))).toBeCloseTo(12 * Math.SQRT1_2, 3);
  expect(sideways(holding({}).run(30, RIGHT), RIGHT)).toBeCloseTo(7 + 12 * Math.SQRT1_2, 3);
  expect(sideways(holding({ mass: 90 }))).toBeCloseTo(4 * Math.SQRT1_2, 3);
  expect(holding({}).run(1, THROW).player.hold).toBeNull();
});

test('a throw with empty hands does nothing', () => {
  expect(new Bench(room(8, 4), [spawn(3), cube(4.3, 1.41)]).run(5, THROW).eventsOf('throw')).toEqual([]);
});

test('a cube held through a portal is thrown the way that the portal points', () => {
  const bench = new Bench(room(12, 10), [
    spawn(12.2),
    cube(4, 1.2, { velocity: [0, 1] }),
    pair(end(13, 2, 180), end(4, 1, 90)),
  ]);
  bench.run(1, {}).run(30, { ...GRAB, aim: vec(1, 0) });
  expect(bench.player.hold.via).not.toBeNull();
  const { velocity } = bench.run(1, THROW).box;
  expect(velocity.y / length(velocity)).toBeCloseTo(1, 2);
  expect(velocity.y).toBeGreaterThan(11);
});
