import { expect, test } from 'vitest';
import { isSolidAt, vec } from '../index.ts';
import { Bench, cube, GRAB, room, spawn } from '../testing/bench.ts';

const CLOSE = { pressed: ['close'] };
const owners = ({ portals }) => portals.map(({ owner }) => owner);

test('a player closes their own pair, and nobody else’s', () => {
  const bench = new Bench(room(18, 8), [spawn(3), spawn(9)]).shoot('fireA', 1, 5).shoot('fireB', 3, 9);
  expect(owners(bench.run(1, {}, { aim: vec(0, 1), pressed: ['fireA'] }))).toEqual([0, 0, 1]);
  expect(owners(bench.run(1, CLOSE).run(1, CLOSE))).toEqual([1]);
  expect(bench.eventsOf('clear')).toEqual([{ type: 'clear', body: 0 }]);
});

test('a shot on the same tick is kept', () => {
  const bench = new Bench(room(18, 8), [spawn(3)]).shoot('fireA', 1, 5);
  expect(bench.run(1, { aim: vec(0, 1), pressed: ['close', 'fireB'] }).portals.map(({ id }) => id)).toEqual([1]);
});

test.each([1.3, 1.1, 0.95])('a cube that has sunk to y = %d in a floor portal is not lost', (depth) => {
  const bench = new Bench(room(18, 8), [spawn(3), cube(8, 3)]).shoot('fireA', 8, 1).shoot('fireB', 1, 6);
  bench.until(({ box }) => box.position.y < depth || box.crossings > 0).run(90, CLOSE);
  expect([bench.eventsOf('loss'), isSolidAt(bench.level.grid, bench.box.position)]).toEqual([[], false]);
  expect(bench.box.position.y).toBeCloseTo(1.4, 1);
});

test('the robot keeps its load and its cable', () => {
  const bench = new Bench(room(18, 8), [spawn(3), cube(4.5, 1.4), { type: 'frame', at: [19, 2], facing: 180 }]);
  bench.shoot('fireA', 1, 5).run(5, { ...GRAB, aim: vec(1, 0) });
  bench.player.cable = 2;
  expect(bench.run(1, CLOSE).player).toMatchObject({ portals: [null, null], cable: 2, hold: { body: bench.box.id } });
});
