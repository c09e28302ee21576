import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { direction, distance, forecast, length, sceneOf, vec, WHITE } from '../index.ts';
import { Bench, cube, end, GRAB, JUMP, LEFT, pair, RIGHT, room, spawn, trace } from '../testing/bench.ts';
import { atPaces, momentumOf, paces } from '../testing/paced.ts';

const HOLD_JUMP = { held: ['jump'] };
const THROW = { pressed: ['throw'] };
const height = ({ robot }) => robot.position.y;
const floored = (rows, tile) => rows.with(-1, tile.repeat(rows[0].length));

/** A robot that holds a cube to its right. */
function holding(robotPace, cubePace, floor = '#') {
  const bench = new Bench(floored(room(60, 12), floor), [spawn(30), cube(31.4, 1.4)]).run(5, {}).run(40, GRAB);
  return atPaces(bench, robotPace, cubePace);
}

describe.each([0.25, 0.5, 2, 4])('a robot of pace %d', (pace) => {
  const standing = (...elements) => atPaces(new Bench(room(40, 8), [spawn(3), ...elements]).run(5, {}), pace);

  test('gets up to its own running speed in the same distance', () => {
    const { robot } = standing().run(60 / pace, RIGHT);
    expect(robot.velocity.x).toBeCloseTo(7 * pace, 9);
    expect(robot.position.x).toBeCloseTo(3 + 7 - 0.2, 0.3);
  });

  test('jumps as high, for its own length of time', () => {
    const heights = trace(standing().run(1, JUMP), 60 / pace, height, HOLD_JUMP);
    expect(Math.max(...heights) - 1.6).toBeCloseTo(1.5, 1);
    expect(Math.abs(heights.findIndex((y, tick) => tick > 2 && y < 1.62) * pace - 44)).toBeLessThan(4.1);
  });

  test('has six of its own ticks in which to jump after an edge', () => {
    const jumpsAfter = (ownTicks) => {
      const rows = room(12, 12).with(5, `#####${'.'.repeat(8)}#`);
      const bench = atPaces(new Bench(rows, [spawn(4, 9.6)]).run(5, {}), pace);
      bench.until(({ player }) => player.footing === null, RIGHT).run(ownTicks / pace - 1, RIGHT);
      return bench.run(1, JUMP).eventsOf('jump').length;
    };
    expect([jumpsAfter(4), jumpsAfter(8)]).toEqual([1, 0]);
  });

  test('shoves 150 kg along, and needs help with 300', () => {
    const shoved = (mass) => standing(cube(4.2, 1.6, { size: 1.2, mass })).run(60 / pace, RIGHT).box.position.x - 4.2;
    expect(shoved(150)).toBeGreaterThan(1);
    expect(shoved(300)).toBeLessThan(0.1);
  });

  test('steps into a floor portal, and comes out clear of the other', () => {
    const bench = standing(pair(end(6, 1, 90), end(20, 1, 90))).until(({ robot }) => robot.crossings > 0, RIGHT);
    expect(Math.max(...trace(bench, 32 / pace, height, {}))).toBeCloseTo(1 + 2.3 * 0.6, 1);
  });
});

describe.each([
  [4, 4],
  [4, 1],
  [1, 4],
  [4, 0.25],
  [0.25, 4],
  [1, 0.25],
  [0.25, 0.25],
])('a robot of pace %d with a cube of pace %d', (robotPace, cubePace) => {
  const slowest = Math.min(robotPace, cubePace);

  test.each(['#', '~'])('swings it overhead and holds it still, on a floor of %s', (floor) => {
    const { box, robot, player } = holding(robotPace, cubePace, floor).run(60 / slowest, { aim: vec(0, 1) });
    expect(player.hold).not.toBeNull();
    expect(distance(box.position, vec(robot.position.x, robot.position.y + 1.366))).toBeLessThan(0.04);
    expect(length(box.velocity) / cubePace).toBeLessThan(0.2);
  });

  test('throws it along the usual arc, as the forecast says', () => {
    const aim = vec(1, 1);
    const bench = holding(robotPace, cubePace).run(60 / slowest, { aim });
    const { speed, energy, legs } = forecast(bench.level, sceneOf(bench.level, bench.state), bench.box.id);
    expect([speed / cubePace, energy]).toEqual([expect.closeTo(12, 6), expect.closeTo(1440, 4)]);
    expect(distance(bench.run(40 / cubePace, { ...THROW, aim }).box.position, legs[0][40])).toBeLessThan(1e-6);
  });

  test('jumps no higher or lower for holding it', () => {
    const bench = holding(robotPace, cubePace).run(20 / slowest, {});
    const top = Math.max(...trace(bench.run(1, JUMP), 32 / slowest, height, HOLD_JUMP));
    expect(Math.abs(top - 1.6 - 1.5)).toBeLessThan(0.2);
  });
});

test.each([
  ['ice', 1, 0.25],
  ['ice', 1, 4],
  ['a plank', 2, 0.5],
])(
  'on %s, where a robot of pace %d recoils from a cube of pace %d, the forecast is still right',
  (footing, robotPace, cubePace) => {
    const aim = vec(1, 1);
    const raft = [spawn(30, 1.9), cube(31.4, 1.7), { type: 'plank', at: [30, 1.15], length: 8, mass: 500 }];
    const bench =
      footing === 'ice'
        ? holding(robotPace, cubePace, '~')
        : atPaces(new Bench(room(60, 12), raft).run(5, {}).run(40, GRAB), robotPace, cubePace, 1);
    bench.run(20 / Math.min(robotPace, cubePace), { aim });
    const { legs } = forecast(bench.level, sceneOf(bench.level, bench.state), bench.box.id);
    expect(distance(bench.run(8 / cubePace, { ...THROW, aim }).box.position, legs[0][8])).toBeLessThan(0.05);
  },
);

test('in free space, a robot and a cube of any paces keep their momentum, whatever the robot does with it', () => {
  const deed = fc.record({
    aim: fc.integer({ min: 0, max: 7 }).map((eighth) => direction((eighth * Math.PI) / 4)),
    pressed: fc.subarray(['grab', 'throw']),
  });
  fc.assert(
    fc.property(paces, paces, fc.array(deed, { minLength: 3, maxLength: 3 }), (robotPace, cubePace, deeds) => {
      const bench = new Bench(room(60, 60), [spawn(30, 30), cube(31.3, 30)], { gravity: 0, maxSpeed: 500 });
      // Steering in the air has no reaction, and leaves a flung robot alone.
      bench.player.flight = 'flung';
      atPaces(bench, robotPace, cubePace).run(4, { ...GRAB, aim: vec(0, 1) });
      expect(length(bench.box.velocity)).toBeGreaterThan(0);
      for (const next of deeds) bench.run(4, next);
      expect(length(momentumOf(bench.state.bodies))).toBeLessThan(1e-6);
    }),
    { numRuns: Number(process.env.RUNS) / 4 },
  );
});

test.each([0.25, 4])('a robot carries a cube through a pair of pace %d, and back', (pace) => {
  const elements = [spawn(9), cube(10.4, 1.4), pair(end(13, 2, 180), end(1, 2, 0), { pace })];
  const bench = new Bench(room(12, 6), elements).run(5, {}).run(20, GRAB);
  bench.until(({ robot }) => robot.crossings === 1 && robot.position.x > 3, RIGHT);
  expect([bench.robot.pace, bench.box.pace]).toEqual([pace, pace]);
  bench.until(({ robot }) => robot.crossings === 2 && robot.position.x < 9, LEFT);
  expect([bench.robot.pace, bench.box.pace, bench.eventsOf('drop')]).toEqual([1, 1, []]);
});

describe('a cube in mid-air', () => {
  /** Whether a robot gets over a pit 10 m wide, where a running jump clears about 6. A cube falls over the middle. */
  function leaps(pace, secondJumpTick) {
    const pit = `${'#'.repeat(10)}${'.'.repeat(10)}${'#'.repeat(12)}`;
    const rows = room(30, 14).map((row, index) => (index > 6 && index < 15 ? pit : row));
    const bench = atPaces(new Bench(rows, [spawn(8, 9.6), cube(15, 10)]), 1, pace);
    bench.until(({ robot }) => robot.position.x > 10, RIGHT).run(secondJumpTick, { ...RIGHT, ...JUMP });
    const { x, y } = bench.run(70, { ...RIGHT, ...JUMP }).robot.position;
    return x > 20 && y > 9.5;
  }

  test('is a stepping stone at a quarter of the pace, with a third of a second in which to press jump', () => {
    expect([leaps(0.25, 35), leaps(0.25, 54), leaps(1, 45)]).toEqual([true, true, false]);
  });

  test('is none at the robot’s own pace', () => {
    const bench = new Bench(room(10, 30), [spawn(5, 28.01), cube(5, 27, { mass: 320 })]);
    bench.robot.velocity = vec(0, -3);
    expect(bench.run(5, {}).run(10, JUMP).eventsOf('jump')).toEqual([]);
  });

  test('takes the whole kick of a jump, so the two together only fall', () => {
    const bench = atPaces(new Bench(room(10, 30), [spawn(5, 25.01), cube(5, 24)]), 1, 0.25)
      .run(10, {})
      .run(20, JUMP);
    expect(bench.eventsOf('jump')).toHaveLength(1);
    expect(bench.robot.velocity.y).toBeGreaterThan(bench.box.velocity.y);
    // The jump drops the half tick of the robot's weight that its last contact still owed.
    expect(momentumOf(bench.state.bodies).y).toBeCloseTo(-20 * (90 * 0.5 - 70 / 120), 6);
  });
});

test.each([
  [1, false],
  [2, true],
])('a robot that comes through a pair of pace %d beats a timed door: %s', (pace, beats) => {
  const elements = [
    spawn(33),
    pair(end(37, 2, 180), end(1, 2, 0), { pace }),
    { type: 'button', id: 'timer', at: [4, 2], seconds: 2 },
    { type: 'door', at: [26, 3], length: 4, inputs: ['timer'] },
  ];
  const bench = new Bench(room(36, 4), elements).until(
    ({ robot }) => robot.crossings > 0 && robot.position.x > 3.5,
    RIGHT,
  );
  bench
    .run(1, { ...RIGHT, ...GRAB })
    .until((now) => !now.isOn('timer'), RIGHT)
    .run(Math.round(30 / pace ** 2), RIGHT);
  expect(bench.eventsOf('press')).toHaveLength(1);
  expect(bench.run(60, beats ? {} : RIGHT).robot.position.x > 26).toBe(beats);
});

test('a gun’s pair changes pace, colour and hour, and a respawn resets them', () => {
  const guns = [{ pace: 2, filter: ['red'], hours: 3 }];
  const bench = new Bench(room(12, 6), [spawn(9)], { guns }).run(5, {}).shoot('fireA', 13, 2).shoot('fireB', 1, 2);
  expect(bench.until(({ robot }) => robot.crossings > 0, RIGHT).robot).toMatchObject({ pace: 2, hourShift: 3 });
  expect(bench.robot.colour).not.toBe(WHITE);
  expect(bench.run(1, { pressed: ['respawn'] }).robot).toMatchObject({ pace: 1, colour: WHITE, hourShift: 0 });
});
