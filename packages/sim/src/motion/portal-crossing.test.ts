import { describe, expect, test } from 'vitest';
import { isAsleep, length, massOf } from '../index.ts';
import { Bench, cube, end, pair, RIGHT, room, spawn } from '../testing/bench.ts';

const crossed = (bench) => bench.eventsOf('crossing').length > 0;

test('in a damped floor pair it comes to rest and sleeps, half in each end', () => {
  const elements = [cube(4, 3), pair(end(4, 1, 90), end(9, 1, 90), { efficiency: 70 })];
  const { box } = new Bench(room(12, 6), elements).until((bench) => isAsleep(bench.box));
  expect(box.position.y).toBeCloseTo(1, 9);
});

test('a fast loop crosses several times in one tick', () => {
  const elements = [cube(4, 2, { velocity: [0, -400] }), pair(end(4, 1, 90), end(4, 3, 270))];
  expect(new Bench(room(8, 2), elements, { maxSpeed: 400, gravity: 0 }).run(1).box.crossings).toBe(3);
});

describe('what a pair changes', () => {
  const throwThrough = (a, b, fields) =>
    new Bench(room(20, 12), [cube(4, 6, { velocity: [-6, 0], spin: 30 }), pair(a, b, fields)], { gravity: 0 }).until(
      crossed,
    ).box;

  test('scale takes size and speed by s, and mass by s²', () => {
    const box = throwThrough(end(1, 6, 0), end(21, 6, 180, 4));
    expect([box.scale, box.velocity.x, massOf(box)]).toEqual([2, -12, 80]);
  });

  test('ends that face the same way mirror, unless told to keep', () => {
    expect(throwThrough(end(1, 6, 0), end(1, 10, 0))).toMatchObject({ mirrored: true, spin: -Math.PI / 6 });
    expect(throwThrough(end(1, 6, 0), end(1, 10, 0), { handedness: 'keep' }).mirrored).toBe(false);
  });

  test('gravity turns only when the pair says so', () => {
    expect(throwThrough(end(1, 6, 0), end(10, 1, 90)).down).toBe(6);
    expect(throwThrough(end(1, 6, 0), end(10, 1, 90), { turnsGravity: true }).down).toBe(4);
  });

  test('an end is solid to a body that it would shrink past a quarter', () => {
    const elements = [cube(4, 6, { velocity: [-6, 0] }), pair(end(1, 6, 0, 8), end(21, 6, 180, 1))];
    const { box } = new Bench(room(20, 12), elements, { gravity: 0 }).run(60);
    expect(box.crossings).toBe(0);
    expect(box.position.x).toBeCloseTo(1.4, 1);
  });

  test('a slope throws a falling cube out at 45 degrees', () => {
    const rows = [...room(20, 10).slice(0, -3), `#b${'.'.repeat(19)}#`, `##b${'.'.repeat(18)}#`, '#'.repeat(22)];
    const bench = new Bench(rows, [cube(15, 6), pair(end(15, 1, 90), end(2, 2, 45))]).until(crossed);
    expect(bench.box.velocity.x).toBeCloseTo(Math.sqrt(200) * Math.SQRT1_2, 9);
  });
});

describe('a body part-way through', () => {
  test('is stopped by a blocked exit', () => {
    const elements = [
      cube(4, 3, { size: 1.6 }),
      pair(end(4, 1, 90), end(13, 4, 180)),
      { type: 'door', at: [12.2, 4], length: 6 },
    ];
    const { box } = new Bench(room(12, 8), elements).run(180);
    expect(box.crossings).toBe(0);
    expect(box.position.y).toBeCloseTo(1 + 0.8 - 0.5, 1);
    expect(isAsleep(box)).toBe(true);
  });

  test('can be hit through the portal, and momentum is kept', () => {
    const elements = [
      cube(1.1, 4),
      cube(10, 4, { id: 'bullet', velocity: [5, 0] }),
      pair(end(1, 4, 0), end(13, 4, 180)),
    ];
    const bench = new Bench(room(12, 8), elements, { gravity: 0 }).run(40);
    expect(bench.box.velocity.x).toBeCloseTo(2.5, 1);
    expect(bench.box.velocity.x + bench.named('bullet').velocity.x).toBeCloseTo(5, 9);
  });

  test('rests on the rim, and is not blocked by what lies behind a thin wall', () => {
    const rows = ['##########', '#...#....#', '#...#....#', '#...#....#', '#...#....#', '##########'];
    const elements = [
      cube(3, 2.5, { size: 1.9, velocity: [3, 0] }),
      cube(5.4, 2.5, { id: 'behind' }),
      pair(end(4, 2.5, 180), end(1, 2.5, 0)),
    ];
    const bench = new Bench(rows, [...elements.slice(0, 3)], { gravity: 0 }).run(30);
    expect(bench.box.crossings).toBe(1);
    expect(length(bench.named('behind').velocity)).toBe(0);
  });

  test('slides along a floor and through a wall portal without snagging', () => {
    const elements = [cube(6, 1.405, { velocity: [4, 0], friction: 0 }), pair(end(11, 2, 180), end(1, 2, 0))];
    const { box } = new Bench(room(10, 5), elements).run(600);
    expect(box.crossings).toBe(4);
    expect(box.velocity.x).toBeCloseTo(4, 6);
  });
});

test.each([
  [4, 6, 3],
  [1 / 4, 1, 2],
])(
  'a robot at the limit of scale %d walks back toward its first size, from an end of %d m to one of %d',
  (scale, from, to) => {
    const bench = new Bench(room(40, 12), [
      spawn(30, 5),
      pair(end(41, 1 + from / 2, 180, from), end(1, 1 + to / 2, 0, to)),
    ]);
    bench.robot.scale = scale;
    expect(bench.run(60).until(({ robot }) => robot.crossings > 0, RIGHT).robot.scale).toBe((scale * to) / from);
  },
);
