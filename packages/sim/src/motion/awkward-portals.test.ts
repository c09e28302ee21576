import { describe, expect, test } from 'vitest';
import { distance, isAsleep, length, vec, worldOf } from '../index.ts';
import { Bench, cube, end, GRAB, JUMP, pair, RIGHT, room, spawn, trace } from '../testing/bench.ts';
import { isInAWall } from '../testing/invariants.ts';

const isInTheClear = (bench, body) => !isInAWall(worldOf(bench.level, bench.state), body);

test('a pair of no efficiency stops a cube dead at its far end, from where it falls', () => {
  const bench = new Bench(room(12, 8), [cube(4, 6), pair(end(4, 1, 90), end(9, 9, 270), { efficiency: 0 })]).run(180);
  expect(bench.eventsOf('crossing')).toMatchObject([{ exitSpeed: 0 }]);
  expect(distance(bench.box.position, vec(9, 1.4))).toBeLessThan(0.02);
});

/** Changes the box, which no level can start half-way through a portal. */
function withBox(bench, changes) {
  bench.state = { ...bench.state, bodies: [{ ...bench.box, ...changes }] };
  return bench;
}

const ball = (size) => ({ type: 'ball', id: 'box', at: [5, 3], size });

test('a ball that a launcher throws at a pair of no efficiency, which would drop it straight back, stays at this end', () => {
  const launcher = { type: 'launcher', at: [12, 1], velocity: [2, 8] };
  const bench = new Bench(room(12, 8), [ball(0.7), launcher, pair(end(13, 2, 180), end(4, 1, 90), { efficiency: 0 })]);
  withBox(bench, { position: vec(13, 1.4) }).run(10);
  expect(bench.eventsOf('crossing')).toEqual([]);
  expect(bench.eventsOf('launch')).toHaveLength(1);
  expect(bench.box.position.y).toBeGreaterThan(2);
});

test.each([0, 0.001, 0.01])(
  'a ball that skims a portal at a height of %f m stops at a rim between two slopes',
  (height) => {
    const rows = ['############', '#..........#', '#..........#', '#..........#', '#b...#b....#', '############'];
    const bench = new Bench(rows, [ball(0.4), pair(end(3, 1, 90), end(8, 1, 90))], { gravity: 0 });
    withBox(bench, { position: vec(3, 1 + height), velocity: vec(-6, 0) });
    expect(Math.min(...trace(bench, 15, ({ box }) => box.position.x))).toBeGreaterThan(2.1);
  },
);

test('the referee finds no wall in a ball that lies on the plane of a ceiling portal, but does beside the opening', () => {
  const bench = new Bench(room(12, 8), [ball(0.4), pair(end(3, 9, 270), end(8, 9, 270))]);
  expect([3, 3.95, 5].map((x) => isInTheClear(bench, { ...bench.box, position: vec(x, 9) }))).toEqual([
    true,
    false,
    false,
  ]);
});

test('a boosting loop runs up to the level’s limit and stays there', () => {
  const bench = new Bench(room(8, 6), [cube(4, 4), pair(end(4, 1, 90), end(4, 7, 270), { efficiency: 200 })], {
    maxSpeed: 500,
  });
  expect(length(bench.run(200).box.velocity)).toBe(500);
});

test.each([1, 2])('two cubes meet inside a pair of scale %i, and stop each other', (scale) => {
  const far = cube(21 - 3 * scale, 5, {
    id: 'far',
    size: 0.8 * scale,
    mass: 20 / scale ** 2,
    velocity: [4 * scale, 0],
  });
  const elements = [cube(4, 5, { velocity: [-4, 0] }), far, pair(end(1, 5, 0), end(21, 5, 180, 2 * scale))];
  const bench = new Bench(room(20, 8), elements, { gravity: 0 }).run(90);
  expect(bench.eventsOf('crossing')).toEqual([]);
  expect(length(bench.box.velocity)).toBeLessThan(0.05);
  expect(bench.box.position.x - 1 + (21 - bench.named('far').position.x) / scale).toBeCloseTo(0.8, 1);
});

test('a cube thrown into a corner is in two portals at once, and goes through one', () => {
  const pairs = [pair(end(2, 1, 90), end(10, 9, 270)), pair(end(1, 2, 0), end(21, 6, 180))];
  const bench = new Bench(room(20, 8), [cube(1.6, 3, { size: 0.6, velocity: [-0.3, -2] }), ...pairs], { gravity: 0 });
  const depths = trace(bench, 58, ({ box }) => Math.max(box.position.x, box.position.y) - 1);
  expect(Math.min(...depths)).toBeLessThan(0.35);
  bench.run(60);
  expect(bench.box.crossings).toBe(1);
  expect(isInTheClear(bench, bench.box)).toBe(true);
});

test.each([
  ['each other', [pair(end(8, 2, 180), end(9, 2, 0))], 12],
  ['other places', [pair(end(8, 2, 180), end(1, 2, 0)), pair(end(9, 2, 0), end(17, 2, 180))], 4],
])('back-to-back portals on a thin wall lead to %s', (_, pairs, side) => {
  const rows = room(16, 5).map((row) => `${row.slice(0, 8)}#${row.slice(9)}`);
  const bench = new Bench(rows, [spawn(5), ...pairs]).run(10, RIGHT);
  const speeds = trace(bench, 50, ({ robot }) => robot.velocity.x, RIGHT);
  expect(Math.min(...speeds)).toBeCloseTo(7, 6);
  expect(Math.abs(bench.robot.position.x - side)).toBeLessThan(1.5);
});

describe('a portal that goes', () => {
  const floating = (rows, ...elements) =>
    new Bench(rows, [spawn(3), ...elements], { guns: [{ efficiency: 50 }] })
      .run(5)
      .shoot('fireA', 7, 1)
      .shoot('fireB', 12, 1)
      .until(({ box }) => box.crossings > 0 && isAsleep(box));

  test.each(['fireA', 'fireB'])('by %s from round a sleeping cube wakes it, and leaves it whole', (button) => {
    const bench = floating(room(16, 6), cube(7, 3)).shoot(button, 4, 7).run(200);
    expect(isInTheClear(bench, bench.box)).toBe(true);
    expect(bench.box.position.y).toBeCloseTo(1.4, 1);
  });

  test('with its player puts the cube out too', () => {
    const bench = floating(room(16, 6), cube(7, 3)).command({ type: 'leave', seat: 0 }).run(60);
    expect(bench.box.position.y).toBeCloseTo(1.4, 1);
  });

  test('from a gap too low for the robot puts it where it fits', () => {
    const rows = [
      '##############',
      ...Array(4).fill('#............#'),
      '#.....########',
      '#............#',
      '##############',
    ];
    const bench = new Bench(rows, [spawn(2), spawn(4)], {}).run(5).shoot('fireA', 9, 1).shoot('fireB', 1, 5);
    bench.state = {
      ...bench.state,
      bodies: bench.state.bodies.map((body) => (body.id === 1 ? { ...body, position: vec(9, 1.1) } : body)),
    };
    bench.shoot('fireA', 2, 7).run(30);
    expect(isInTheClear(bench, bench.state.bodies[1])).toBe(true);
  });
});

test('a portal that is solid to one body is still open to the one beside it', () => {
  const slack = { type: 'spring', a: { at: [6, 5] }, b: { body: 'hung' }, stiffness: 1 };
  const elements = [cube(5.5, 3, { id: 'hung' }), cube(6.4, 3), slack, pair(end(6, 1, 90, 3), end(15, 5, 180, 3))];
  const bench = new Bench(room(14, 8), elements).run(60);
  expect([bench.named('hung').position.y, bench.box.crossings]).toEqual([expect.closeTo(1.4, 1), 1]);
});

test('a cube too heavy for the robot that holds it still settles in a damped floor pair', () => {
  const elements = [spawn(5.8), cube(4, 1.3, { mass: 1000 }), pair(end(4, 1, 90), end(7.6, 1, 90), { efficiency: 50 })];
  const bench = new Bench(room(12, 6), elements).run(120, { ...GRAB, aim: vec(-1, 0) });
  const { crossings } = bench.box;
  expect(bench.player.hold).not.toBeNull();
  expect(bench.run(60).box.crossings).toBe(crossings);
});

test('a plank that comes round through a pair meets itself', () => {
  const plank = { type: 'plank', id: 'box', at: [4, 7.5], angle: 90, length: 12, velocity: [0, -6] };
  const bench = new Bench(room(12, 16), [plank, pair(end(4, 1, 90), end(1, 4, 0))], { gravity: 0 }).run(45);
  expect(bench.box.velocity.y).toBeGreaterThan(-5);
});

test('a plank slides through a corridor’s portals without snagging', () => {
  const plank = { type: 'plank', id: 'box', at: [6, 1.155], length: 5, velocity: [4, 0], friction: 0 };
  const { box } = new Bench(room(12, 5), [plank, pair(end(13, 2, 180), end(1, 2, 0))]).run(600);
  expect([box.crossings, box.velocity.x]).toEqual([3, expect.closeTo(4, 6)]);
});

describe('faults that other portal games have shipped', () => {
  test.each([0.5, 1.2, -0.6])(
    'a cube held at a slope of %d does not snag on the rim while its holder walks on',
    (slope) => {
      const aim = vec(1, slope);
      const bench = new Bench(room(12, 8), [spawn(8), cube(9.3, 1.41), pair(end(13, 2, 180), end(1, 2, 0))]).run(30, {
        ...GRAB,
        aim,
      });
      bench.run(80, { ...RIGHT, aim });
      expect([bench.robot.crossings, bench.box.crossings, bench.player.hold?.via]).toEqual([1, 1, null]);
    },
  );

  test('a portal moved on any tick of a crossing leaves the robot in the room', () => {
    for (const button of ['fireA', 'fireB']) {
      for (let ticks = 18; ticks < 36; ticks++) {
        const bench = new Bench(room(12, 8), [spawn(10)])
          .run(5)
          .shoot('fireA', 13, 2)
          .shoot('fireB', 1, 2)
          .run(ticks, RIGHT);
        bench.run(1, { ...RIGHT, aim: vec(bench.robot.position.x > 7 ? -0.5 : 0.5, 1), pressed: [button] }).run(60, {});
        expect(isInTheClear(bench, bench.robot), `${button} after ${ticks}`).toBe(true);
      }
    }
  });

  test('a wall and floor pair in one corner never pushes a robot through the wall', () => {
    const bench = new Bench(room(12, 8), [spawn(8), pair(end(12, 1, 90), end(13, 2, 180))]);
    for (let burst = 0; burst < 60; burst++)
      bench.run(40, { move: vec(burst % 4 === 3 ? -0.4 : 1, 0), ...(burst % 3 ? {} : JUMP) }).run(5, {});
    expect(bench.robot.crossings).toBeGreaterThan(40);
    expect(bench.robot.position.x).toBeLessThanOrEqual(13);
  });

  test.each([-1, 1])('the guide into a floor portal never traps a robot that steers %i', (x) => {
    const bench = new Bench(room(20, 8), [spawn(10, 5), pair(end(10, 1, 90), end(10.3, 9, 270))]).run(400, {});
    expect(bench.robot.crossings).toBeGreaterThan(20);
    expect(bench.run(45, { move: vec(x, 0) }).player.footing).not.toBeNull();
  });

  test('a plate and an exit between the two ends are not set off by the crossing', () => {
    const triggers = [
      { type: 'plate', at: [10, 1], width: 6 },
      { type: 'exit', at: [10, 2.5] },
    ];
    const bench = new Bench(room(18, 5), [spawn(17), ...triggers, pair(end(19, 2, 180), end(1, 2, 0))]).run(40, RIGHT);
    expect([bench.robot.crossings, ...bench.eventsOf('switch'), ...bench.eventsOf('solved')]).toEqual([1]);
  });

  test('sideways gravity allows no jump in mid-air, even while sliding along the old floor', () => {
    const bench = new Bench(room(60, 6), [spawn(30, 4), pair(end(30, 1, 90), end(1, 2, 0), { turnsGravity: true })]);
    bench.until(({ robot }) => robot.crossings === 1, {}).run(10, { move: vec(0, -1) });
    for (let press = 0; press < 20; press++) bench.run(3, { ...JUMP, move: vec(0, -1) });
    expect([bench.robot.down, bench.robot.position.y, ...bench.eventsOf('jump')]).toEqual([0, expect.closeTo(1.6, 1)]);
  });

  test('size does not drift over many round trips, and speed follows it', () => {
    const bench = new Bench(room(30, 8), [spawn(29), pair(end(31, 2.5, 180, 3), end(1, 1.85, 0, 1.7))]);
    for (let trip = 1; trip <= 40; trip++) {
      const move = vec(trip % 2 ? 1 : -1, 0);
      const { scale, velocity } = bench
        .run(1, {})
        .until(({ robot }) => robot.crossings === trip, { move })
        .run(8, { move }).robot;
      expect(scale).toBe(trip % 2 ? 1.7 / 3 : 1);
      expect(Math.abs(velocity.x)).toBeCloseTo(7 * scale, 6);
    }
  });
});
