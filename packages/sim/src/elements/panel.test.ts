import { expect, test } from 'vitest';
import { isSolidAt, previewShots, vec } from '../index.ts';
import { Bench, cube, painted, room, spawn } from '../testing/bench.ts';

const panel = (x, width) => ({ type: 'panel', at: [x, 1], facing: 90, width, inputs: ['power'] });
const build = (rows, ...elements) =>
  new Bench(rows, [{ type: 'button', id: 'power', at: [17, 7] }, spawn(3), ...elements]);

function power(bench, on) {
  bench.state.statuses = bench.state.statuses.with(0, { on, pressedAt: null });
  return bench.run(1);
}

/** Shoots at the floor. Gives the middle of the portal or why there is none, and expects the preview to agree. */
function landing(bench, x) {
  const aim = vec(x - bench.robot.position.x, 1 - bench.robot.position.y);
  const [preview] = previewShots(bench.level, bench.run(1, { aim }).scene, 0);
  const { refused } = bench
    .run(1, { aim, pressed: ['fireA'] })
    .eventsOf('shot')
    .at(-1);
  expect(preview.refused ?? preview.placement).toEqual(refused ?? bench.player.portals[0]);
  return refused ?? Math.round(bench.portals[0].at.x * 10) / 10;
}

test.each(['X', '#'])('on %s tiles it takes a portal only while it is on', (tile) => {
  const bench = build(room(18, 8, tile), panel(8, 2)).run(20);
  expect([false, true, false].map((on) => landing(power(bench, on), 8))).toEqual(['surface', 8, 'surface']);
  expect(bench.portals).toEqual([]);
});

test('a portal slides onto it while it is on, and off it while it is metal', () => {
  expect(landing(power(build(room(18, 8, 'X'), panel(8, 2)).run(20), true), 8.8)).toBe(8);
  expect(landing(build(room(18, 8), panel(8, 2)).run(20), 6.8)).toBe(6);
});

test('a portal can lie across it and its neighbours, and closes if any of it is on the panel', () => {
  const bench = build(painted(room(18, 8, 'X'), '#', 9, 0), panel(7.5, 1), panel(8.5, 1)).run(20);
  expect([7.2, 9.5].map((x) => landing(power(bench, true), x))).toEqual([8, 9]);
  expect(power(bench, false).portals).toEqual([]);
});

test('a portal beside it, and the other end of the pair, stay open', () => {
  const bench = power(build(room(18, 8), panel(8, 2)).run(20), true).shoot('fireB', 8, 1);
  expect(landing(bench, 6.5)).toBe(6);
  expect(power(bench, false).portals.map(({ id }) => id)).toEqual([0]);
});

test.each([1.3, 1.1, 0.9])('a cube that has sunk to y = %d is not lost when it turns to metal', (depth) => {
  const bench = power(build(room(18, 8), panel(8, 2), cube(8, 8)).run(10), true);
  bench
    .shoot('fireA', 8, 1)
    .shoot('fireB', 1, 6)
    .until(({ box }) => box.position.y < depth + 0.3 || box.crossings > 0);
  expect(bench.portals).toHaveLength(2);
  power(bench, false).run(120);
  expect([bench.eventsOf('loss'), isSolidAt(bench.level.grid, bench.box.position)]).toEqual([[], false]);
  expect(bench.box.position.y).toBeCloseTo(1.4, 1);
});

test('paint elsewhere leaves a portal on it, and glass painted under it closes that', () => {
  const bench = power(build(room(18, 8, 'X'), panel(8, 2)).run(20), true).shoot('fireA', 8, 1);
  const paint = (x) => bench.run(12, { order: { type: 'paint', tile: 'G', from: [x, 0.5], to: [x, 0.5] } });
  expect([15.5, 8.5].map((x) => paint(x).portals.length)).toEqual([1, 0]);
});

test('it is refused on a tile that shots pass through', () => {
  expect(() => build(painted(room(18, 8), '=', 8, 0), panel(8, 2))).toThrow(
    'elements[2] must lie on metal or panel tiles, but lies on grating.',
  );
});
