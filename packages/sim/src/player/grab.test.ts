import { expect, test } from 'vitest';
import { distance, vec } from '../index.ts';
import { Bench, cube, end, GRAB, JUMP, LEFT, pair, RIGHT, room, spawn } from '../testing/bench.ts';

const CORRIDOR = pair(end(13, 2, 180), end(1, 2, 0));
const holding = (elements, fields) =>
  new Bench(room(12, 8), [spawn(6), cube(7.5, 1.41, fields), ...elements]).run(5).run(30, GRAB);

test('a robot lifts a cube to where it aims, and puts it down', () => {
  const bench = holding([]).run(40, { aim: vec(0, 1) });
  expect(bench.box.position.x).toBeCloseTo(6, 1);
  expect(bench.box.position.y).toBeGreaterThan(2.8);
  expect(bench.run(40, { aim: vec(-1, 0) }).run(60, GRAB).box.position.y).toBeCloseTo(1.4, 1);
  expect(bench.player.hold).toBeNull();
});

test('it cannot reach far, or through a door', () => {
  expect(new Bench(room(12, 8), [spawn(3), cube(7.5, 1.41)]).run(1, GRAB).player.hold).toBeNull();
  const door = { type: 'door', at: [7, 2.5] };
  expect(new Bench(room(12, 8), [spawn(6), cube(7.8, 1.41), door]).run(1, GRAB).player.hold).toBeNull();
});

test.each([
  ['ahead', vec(1, 0)],
  ['high, where the rim would catch it', vec(1, 3)],
  ['behind', vec(-1, 0.6)],
])('it carries a cube through a portal and back, holding it %s', (_, aim) => {
  const bench = holding([CORRIDOR]).run(90, { ...RIGHT, aim });
  expect([bench.robot.crossings, bench.box.crossings]).toEqual([1, 1]);
  bench.run(90, { ...LEFT, aim });
  expect([bench.robot.crossings, bench.box.crossings]).toEqual([2, 2]);
  expect(bench.player.hold).toMatchObject({ via: null });
  expect(distance(bench.robot.position, bench.box.position)).toBeLessThan(1.6);
});

test('it carries a cube down through a floor portal', () => {
  const bench = holding([pair(end(10.5, 1, 90), end(1, 6, 0))]).until(({ robot }) => robot.crossings === 1, RIGHT);
  expect(bench.run(60, {}).player.hold).toMatchObject({ via: null });
});

test('it picks a cube up through a portal', () => {
  const bench = new Bench(room(12, 8), [spawn(12.2), cube(2, 1.41), CORRIDOR]).run(5).run(1, GRAB);
  expect(bench.player.hold).toMatchObject({ body: bench.box.id });
  expect(bench.run(40, { aim: vec(-1, 0) }).box.position.x).toBeCloseTo(10.8, 0);
});

test('it lifts a cube as heavy as a doubled one, but not a tonne', () => {
  const lifted = (mass) => holding([], { mass }).run(90, { aim: vec(0.2, 1) }).box.position.y;
  expect(lifted(160)).toBeGreaterThan(2.5);
  expect(lifted(1000)).toBeLessThan(1.5);
});

test('it cannot climb on the cube that it holds, or on one that it drops in mid-air', () => {
  const bench = holding([]);
  let highest = 0;
  for (let tick = 0; tick < 400; tick++) {
    const pressed = tick % 20 === 0 || tick % 20 === 3 ? ['jump', 'grab'] : ['jump'];
    highest = Math.max(highest, bench.run(1, { ...JUMP, aim: vec(0, -1), pressed }).robot.position.y);
  }
  expect(highest).toBeLessThan(1.6 + 0.8 + 1.5 + 0.3);
});
