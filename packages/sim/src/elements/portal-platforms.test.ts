import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isOpen, mouthIn, previewShots, sceneOf, sub, vec, worldOf } from '../index.ts';
import { Bench, cube, end, pair, room, spawn, trace } from '../testing/bench.ts';
import { isInAWall, referee } from '../testing/invariants.ts';

const real = (min, max) => fc.noBias(fc.integer({ min: 0, max: 1e9 })).map((step) => min + ((max - min) * step) / 1e9);
const lift = (at, to, fields = {}) => ({ type: 'platform', id: 'lift', at, to, ...fields });
const on = (x, y, facing, id = 'lift') => ({ ...end(x, y, facing), on: id });

/** A room of 24 by 12 m, with a block from x = 15 to 19 and from the floor up to y = 7. */
const BLOCKED = room(24, 12).map((row, index) => (index > 6 ? `${row.slice(0, 15)}####${row.slice(19)}` : row));

test.each([
  [on(5, 3.25, 90, 'lfit'), 'is "lfit", but no element has that id'],
  [on(5, 3.25, 90, 'box'), 'that is a cube, not a platform'],
  [on(5, 3, 90), 'but the side of "lift" that faces 90 degrees starts at y = 3.25'],
  [on(5, 3.25, 45), 'but a platform faces only 0, 90, 180 and 270 degrees'],
  [on(6, 3.25, 90), 'runs past the end of its platform'],
  [on(6.5, 3, 0), 'runs past the end of its platform'],
  [on(5, 2.75, 270), 'overlaps its other end'],
])('the end %j is refused', (b, cause) => {
  const elements = [cube(9, 2), lift([5, 3], [9, 3]), pair(on(5, 2.75, 270), b)];
  expect(() => new Bench(room(12, 6), elements)).toThrow(cause);
});

describe('a gun', () => {
  const range = (fields, ...others) =>
    new Bench(BLOCKED, [spawn(6), lift([6, 6], [6, 6], { surface: 'panel', width: 5, ...fields }), ...others]).run(10);

  test('opens a portal on panel, slides it to fit and clear of others, and finds no room on a thin side', () => {
    expect(range({ surface: 'metal' }).shoot('fireA', 6, 5.75).eventsOf('shot')[0].refused).toBe('surface');
    const bench = range().shoot('fireA', 8.4, 5.75).shoot('fireB', 6.6, 5.75);
    expect(bench.portals.map(({ at, facing }) => [at.x, at.y, facing])).toEqual([
      [7.5, 5.75, 6],
      [5.5, 5.75, 6],
    ]);
    const taken = range({ width: 3 }, pair(on(6, 5.75, 270), end(1, 9, 0)));
    const side = range({ at: [11, 1.6], to: [11, 1.6] });
    const refusals = [taken.shoot('fireA', 6, 5.75), side.shoot('fireA', 8.5, 1.6)].map(
      (one) => one.eventsOf('shot')[0],
    );
    expect(refusals.map(({ refused }) => refused)).toEqual(['room', 'room']);
    expect(range({ at: [11, 2.5], to: [11, 2.5], thickness: 3 }).shoot('fireA', 8.5, 1.6).portals[0].at).toEqual(
      vec(8.5, 2),
    );
  });

  test('slides a portal out of the wall that its platform is partly in', () => {
    expect(range({ at: [14, 5], to: [14, 5] }).shoot('fireA', 14.8, 4.75).portals[0].at.x).toBeCloseTo(14, 9);
  });

  test('previews a shot at a moving platform, and the portal rides with it', () => {
    const bench = range({ to: [10, 9] }).run(1, { aim: vec(0, 1) });
    const scene = sceneOf(bench.level, bench.state, bench.latest);
    const [{ placement }] = previewShots(bench.level, scene, 0);
    const [{ at }] = bench.run(1, { pressed: ['fireA'] }).portals;
    expect(bench.player.portals[0]).toEqual(placement);
    expect(sub(at, mouthIn(bench.level, scene, placement).at)).toEqual(vec(expect.closeTo(0.04), expect.closeTo(0.03)));
  });
});

describe('a portal that is carried into a wall', () => {
  test('closes for good if a gun made it', () => {
    const bench = new Bench(BLOCKED, [spawn(9), lift([9, 5], [22, 5], { surface: 'panel', speed: 6 })]);
    bench.shoot('fireA', 9, 4.75).shoot('fireB', 1, 5);
    const [{ at }] = trace(bench, 130, ({ portals }) => portals).findLast((portals) => portals.length === 2);
    expect(at.x + 1).toBeCloseTo(14.95, 0.9);
    expect(bench.portals.map(({ id }) => id)).toEqual([1]);
  });

  test('closes its fixed pair until it is clear again', () => {
    const bench = new Bench(BLOCKED, [lift([9, 5], [22, 5], { speed: 6 }), pair(on(9, 5.25, 90), end(1, 5, 0))]);
    for (const [{ at }, far] of trace(bench, 400, ({ portals }) => portals)) {
      if (Math.abs(Math.abs(at.x - 17) - 3) > 0.01) expect(isOpen(far)).toBe(Math.abs(at.x - 17) > 3);
    }
  });

  test('loses nothing that is in it, however it meets the wall', () => {
    const cases = fc.record({
      to: fc.constantFrom([22, 5], [22, 9], [22, 2], [12.5, 12.9], [12.5, 1.05]),
      speed: real(1, 8),
      facing: fc.constantFrom(90, 270),
      exit: fc.constantFrom(end(4, 1, 90), end(4, 1, 90, 4), end(4, 1, 90, 1), end(1, 2, 0), end(4, 13, 270)),
      type: fc.constantFrom('cube', 'ball', 'plank', 'spawn'),
      height: real(0.01, 0.5),
      gravity: fc.constantFrom(0, 20),
    });
    let closings = 0;
    fc.assert(
      fc.property(cases, ({ to, speed, facing, exit, type, height, gravity }) => {
        const side = facing === 90 ? 1 : -1;
        const thing = { type, at: [12.5, 5 + side * (0.25 + height)], ...(type === 'plank' && { length: 1.5 }) };
        const elements = [thing, lift([12.5, 5], to, { speed }), pair(on(12.5, 5 + side * 0.25, facing), exit)];
        const bench = new Bench(BLOCKED, elements, { gravity });
        const judge = referee(bench.level);
        const open = trace(bench, 150, ({ state, portals }) => {
          expect([judge(state), state.bodies.length]).toEqual([[], 1]);
          return isOpen(portals[0]);
        });
        if (open.includes(false)) closings++;
      }),
      { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns * 0.2) },
    );
    expect(closings).toBeGreaterThan(3);
  });
});

test.each(['metal', 'panel'])(
  'a robot or a cube that floats inside a thick platform of %s is put outside it',
  (surface) => {
    const block = { type: 'platform', at: [8, 5], to: [9, 5], width: 6, thickness: 4, speed: 0.1, surface };
    const { state } = new Bench(room(16, 10), [block, spawn(7, 5), cube(9, 5)], { gravity: 0 }).run(21);
    const isOutside = ({ position: { x, y } }) => Math.abs(x - 8) > 3.3 || Math.abs(y - 5) > 2.3;
    expect(state.bodies.map(isOutside)).toEqual([true, true]);
  },
);

test('a robot that comes back where a platform now stands is put beside it at once', () => {
  const slab = { type: 'platform', at: [12, 2], to: [4, 2], width: 2, thickness: 2, speed: 8, moves: 'follow' };
  const bench = new Bench(room(20, 8), [spawn(4), slab]).run(120, {});
  expect(bench.robot.position.x).toBeLessThan(3);
  expect(isInAWall(worldOf(bench.level, bench.run(1, { pressed: ['respawn'] }).state), bench.robot)).toBe(false);
});

test('a robot can not stay in a platform that has sunk into the floor over the far end of a portal', () => {
  const slab = lift([14, 4], [14, 1.5], { width: 4, thickness: 2, speed: 8, moves: 'follow' });
  const bench = new Bench(room(20, 8), [spawn(3), pair(end(1, 1.6, 0, 1), end(14, 1, 90, 1)), slab]).run(60, {});
  const judge = referee(bench.level);
  const faults = Array.from({ length: 180 }, () => judge(bench.run(1, { move: vec(-1, 0) }).state));
  expect(faults.flat()).toEqual([]);
});
