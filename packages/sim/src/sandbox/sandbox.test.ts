import { describe, expect, test } from 'vitest';
import { forecast, hashState, LIMITS, previewShots, tweaked, vec } from '../index.ts';
import { sandboxCommandSchema } from '../model/sandbox-command.ts';
import { Bench, cube, end, pair, room, spawn } from '../testing/bench.ts';

const build = (...elements) => new Bench(room(30, 14), [spawn(5), ...elements]).run(3);
const give = (bench, order, ticks = 1) => bench.run(ticks, { order });
const things = ({ state }) => state.bodies.filter(({ build }) => build.kind !== 'robot');
const denials = (bench) => bench.eventsOf('denied').map(({ why }) => why);
const GUN = sandboxCommandSchema.parse({ type: 'gun', widths: [2, 2] });

test('a level with an exit takes no orders', () => {
  const exit = { type: 'exit', at: [20, 2.5] };
  const ordered = give(build(exit), { type: 'gravity', gravity: 1 });
  expect(hashState(ordered.state)).toBe(hashState(build(exit).run(1, {}).state));
});

describe('spawning', () => {
  test.each(['cube', 'crate', 'ball', 'superball', 'plank', 'mirror', 'key'])(
    'puts a %s clear of the walls',
    (thing) => {
      const bench = give(build(), { type: 'spawn', thing, at: [30.9, 1.1] }, 60);
      expect(things(bench)).toHaveLength(1);
      expect(things(bench)[0].position.x).toBeLessThan(30.8);
    },
  );

  test('is refused in a wall, and outside the level', () => {
    const bench = build();
    for (const at of [
      [0.5, 5],
      [-900, 900],
    ])
      give(bench, { type: 'spawn', thing: 'cube', at });
    expect([things(bench), denials(bench)]).toEqual([[], ['room', 'room']]);
  });

  test('is refused past the limit, until something is deleted, and never uses an id twice', () => {
    const bench = give(build(), { type: 'gravity', gravity: 0 });
    const add = (n) =>
      give(bench, { type: 'spawn', thing: 'superball', at: [3 + 1.3 * (n % 20), 5 + 1.5 * Math.floor(n / 20)] });
    for (let n = 0; n <= LIMITS.movingBodies; n++) add(n);
    expect([things(bench).length, denials(bench)]).toEqual([LIMITS.movingBodies, ['limit']]);
    const { id } = things(bench).at(-1);
    give(bench, { type: 'delete', body: id });
    expect(things(add(LIMITS.movingBodies)).at(-1).id).toBe(id + 1);
  });
});

test('neither a robot nor a jointed body can be deleted, and a partner cannot be dragged', () => {
  const bench = build(spawn(9), cube(15, 8), { type: 'rod', a: { at: [15, 12] }, b: { body: 'box' } });
  for (const body of [1, bench.box.id, 999]) give(bench, { type: 'delete', body });
  give(bench, { type: 'drag', body: 1, to: [9, 9] }, 30);
  expect([bench.state.bodies.length, denials(bench)]).toEqual([3, ['jointed']]);
  expect(bench.state.bodies[1].position.y).toBeCloseTo(1.6, 1);
});

describe('dragging', () => {
  test('holds a body at the pointer until it is released', () => {
    const bench = build(cube(15, 1.4));
    expect(give(bench, { type: 'drag', body: bench.box.id, to: [20, 9] }, 90).box.position).toEqual(
      vec(expect.closeTo(20), expect.closeTo(9)),
    );
    expect(give(bench, { type: 'release' }, 120).box.position.y).toBeCloseTo(1.4, 1);
  });

  test('never pulls one through a wall', () => {
    const bench = build(cube(15, 1.4));
    expect(give(bench, { type: 'drag', body: bench.box.id, to: [9000, -9000] }, 120).box.position).toEqual(
      vec(expect.closeTo(30.6, 1), expect.closeTo(1.4, 1)),
    );
  });

  test('ends at a portal, however the pointer moves on', () => {
    const bench = build(cube(28, 8), pair(end(31, 8, 180), end(1, 12, 0)));
    for (let tick = 0; tick < 120; tick++) give(bench, { type: 'drag', body: bench.box.id, to: [32, 8] });
    expect([bench.box.crossings, bench.box.position.y]).toEqual([1, expect.closeTo(1.4, 0)]);
  });
});

test('gravity changes for sleepers and forecasts too, and a restart puts it back', () => {
  const bench = give(build(cube(15, 12)), { type: 'gravity', gravity: 2 });
  const before = bench.box.velocity.y;
  expect(bench.run(60).box.velocity.y - before).toBeCloseTo(-2, 6);
  const { end: landing, speed } = forecast(bench.level, bench.scene, bench.box.id);
  expect(landing.speed ** 2 - speed ** 2).toBeCloseTo(2 * 2 * (bench.box.position.y - 1.4), 1);
  expect(bench.command({ type: 'restart' }).state.tweaks).toBeNull();
});

test("a gun's new rules apply to its open pair, and to no one else's; an end of a new width closes", () => {
  const bench = build(spawn(20)).shoot('fireA', 1, 5).shoot('fireB', 5, 15);
  give(bench, { ...GUN, efficiency: 150, handedness: 'flip', turnsGravity: true });
  expect(bench.portals[0].link).toMatchObject({ efficiency: 1.5, flips: true, turnsGravity: true });
  expect(give(bench, { ...GUN, widths: [2, 4] }).portals.map(({ id }) => id)).toEqual([0]);
  const widths = (seat) => previewShots(bench.level, bench.scene, seat).map(({ placement }) => placement.width);
  expect([widths(0), widths(1)]).toEqual([
    [2, 4],
    [2, 2],
  ]);
});

describe('painting', () => {
  const paint = (tile, from, to) => ({ type: 'paint', tile, from, to });

  test('changes the blocks in its box and no air, and takes effect at once', () => {
    const bench = give(build(cube(15, 1.4)).run(60), paint('>', [12.5, 3], [20.2, 0.5]), 40);
    expect(bench.state.tweaks.rows.slice(-2)).toEqual([
      `#${'.'.repeat(30)}#`,
      `${'#'.repeat(12)}${'>'.repeat(9)}${'#'.repeat(11)}`,
    ]);
    expect(bench.box.velocity.x).toBeCloseTo(4, 1);
  });

  test('closes a portal whose panel it covers, and no other', () => {
    const bench = build().shoot('fireA', 1, 5).shoot('fireB', 5, 15);
    expect(give(bench, paint('X', [0, 5], [0, 5])).portals.map(({ id }) => id)).toEqual([1]);
  });

  test('is refused on every tick', () => {
    const bench = give(give(build(), paint('X', [0, 5], [0, 5])), paint('~', [0, 5], [0, 5]));
    expect(denials(bench)).toEqual(['busy']);
  });

  test('keeps its grid through a saved state and a change of gravity, so that nothing is drawn anew', () => {
    const bench = give(build(), paint('~', [0, 0], [9, 0]));
    const { grid } = tweaked(bench.level, bench.state.tweaks);
    bench.state = JSON.parse(JSON.stringify(bench.state));
    expect(tweaked(bench.level, give(bench, { type: 'gravity', gravity: 5 }).state.tweaks).grid).toBe(grid);
  });
});
