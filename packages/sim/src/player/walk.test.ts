import { describe, expect, test } from 'vitest';
import { vec } from '../index.ts';
import { Bench, end, JUMP, pair, RIGHT, room, spawn } from '../testing/bench.ts';

const standing = (rows, ...elements) => new Bench(rows, elements).run(10);
const falling = ({ robot }) => robot.velocity.y <= 0;
const HOLD_JUMP = { held: ['jump'] };

test('a robot moves on the tick of the press, runs at 7 m/s and stops at once', () => {
  const bench = standing(room(30, 5), spawn(3));
  expect(bench.run(1, RIGHT).robot.position.x).toBeGreaterThan(3);
  expect(bench.run(5, RIGHT).robot.velocity.x).toBeCloseTo(7, 9);
  expect(bench.run(5, {}).robot.velocity.x).toBeCloseTo(0, 9);
});

describe('jumping', () => {
  test('goes 1.5 m high, or much less if the key is let go', () => {
    expect(standing(room(8, 6), spawn(3)).run(1, JUMP).until(falling, HOLD_JUMP).robot.position.y).toBeCloseTo(3.1, 1);
    expect(standing(room(8, 6), spawn(3)).run(3, JUMP).until(falling, {}).robot.position.y).toBeLessThan(2.4);
  });

  const ledge = ['##########', ...Array(4).fill('#........#'), '####.....#', '####.....#', '####.....#', '##########'];
  const offTheEdge = () => standing(ledge, spawn(2, 4.6)).until(({ player }) => player.footing === null, RIGHT);

  test('still works just after an edge, but not in mid-air', () => {
    expect(offTheEdge().run(4, RIGHT).run(1, JUMP).eventsOf('jump')).toHaveLength(1);
    expect(offTheEdge().run(10, RIGHT).run(1, JUMP).eventsOf('jump')).toHaveLength(0);
  });

  test('waits for the landing if pressed just before it', () => {
    const bench = offTheEdge().until(({ robot }) => robot.position.y < 2.2, {});
    expect(bench.run(8, JUMP).eventsOf('jump')).toHaveLength(1);
  });

  test('never climbs two tiles', () => {
    const rows = ['########', ...Array(3).fill('#......#'), '#...####', '#...####', '########'];
    const bench = standing(rows, spawn(2));
    for (let attempt = 0; attempt < 20; attempt++) bench.run(15 + attempt, { ...RIGHT, ...JUMP });
    expect(bench.robot.position.x).toBeLessThan(4);
  });
});

test('a robot stands still on a slope, and walks over its top without a hop', () => {
  const rows = [
    '############',
    ...Array(3).fill('#..........#'),
    '#.....d#####',
    '#....d######',
    '#...d#######',
    '############',
  ];
  const bench = standing(rows, spawn(2))
    .until(({ robot }) => robot.position.x > 5, RIGHT)
    .run(20, {});
  const { x } = bench.robot.position;
  expect(bench.run(60, {}).robot.position.x).toBeCloseTo(x, 2);
  let highest = 0;
  bench.until(({ robot }) => {
    highest = Math.max(highest, robot.position.y);
    return robot.position.x > 10;
  }, RIGHT);
  // It stands at 4.6, and running off the slope unchecked would take it to 5.2.
  expect(highest).toBeLessThan(4.8);
});

describe('with portals', () => {
  test('it runs a corridor at full speed', () => {
    const bench = standing(room(10, 5), spawn(3), pair(end(11, 2, 180), end(1, 2, 0))).run(10, RIGHT);
    for (let tick = 0; tick < 300; tick++) expect(bench.run(1, RIGHT).robot.velocity.x).toBeCloseTo(7, 6);
    expect(bench.robot.crossings).toBe(3);
  });

  test('a held key carries on through a pair on one wall, until it is let go', () => {
    const bench = standing(room(30, 8), spawn(28), pair(end(31, 2, 180), end(31, 6, 180))).run(120, RIGHT);
    expect(bench.robot.crossings).toBe(1);
    expect(bench.robot.velocity.x).toBeCloseTo(-7, 6);
    expect(bench.run(1, {}).run(20, RIGHT).robot.velocity.x).toBeCloseTo(7, 6);
  });

  test('it drops into a floor portal at a run, and gets out of the other', () => {
    const bench = standing(room(30, 8), spawn(3), pair(end(8, 1, 90), end(16, 1, 90))).run(130, RIGHT);
    expect(bench.robot.crossings).toBe(1);
    expect(bench.robot.position.x).toBeGreaterThan(18);
  });

  test('a fall that would hit the rim is guided in', () => {
    const bench = new Bench(room(20, 12), [spawn(9.5, 10), pair(end(8, 1, 90), end(21, 8, 180))]).run(60, {});
    expect(bench.eventsOf('crossing')[0].entrySpeed).toBeGreaterThan(18);
  });

  test('nothing slows a fling', () => {
    const bench = new Bench(room(40, 20), [spawn(30, 15), pair(end(30, 1, 90), end(1, 18, 0))]);
    const { x } = bench.until(({ robot }) => robot.crossings === 1, {}).robot.velocity;
    expect(bench.run(20, {}).run(20, RIGHT).robot.velocity.x).toBe(x);
  });

  test('after gravity turns, up and down walk along the wall', () => {
    const portals = pair(end(1, 2, 0), end(2, 1, 90), { turnsGravity: true });
    const bench = standing(room(12, 20), spawn(5), { ...portals, a: end(13, 2, 180), b: end(12, 21, 270) });
    bench.until(({ robot }) => robot.crossings === 1, RIGHT).run(40, {});
    expect(bench.robot.down % 4).toBe(0);
    expect(bench.run(60, { move: vec(0, -1) }).robot.velocity.y).toBeCloseTo(-7, 6);
  });
});
