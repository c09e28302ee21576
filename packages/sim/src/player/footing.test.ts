import { describe, expect, test } from 'vitest';
import { isAsleep } from '../model/body.ts';
import { Bench, cube, end, JUMP, LEFT, pair, RIGHT, room, spawn } from '../testing/bench.ts';

/** Two cells. The robot starts over a floor portal in the right one, whose far end is in the left. */
const CELLS = room(20, 6).map((row) => `${row.slice(0, 8)}X${row.slice(9)}`);

/** Each puts something `gap` metres in front of a far end. */
const BLOCKED = {
  'a light bridge': (gap) => [end(4, 1, 90), { type: 'bridge', at: [1, 1 + gap], facing: 0 }],
  'a platform': (gap) => [
    end(4, 1, 90),
    { type: 'platform', at: [4, 1.25 + gap], to: [4, 5], moves: 'follow', inputs: ['off'] },
  ],
  'a door, at a wall': (gap) => [end(1, 2.5, 0), { type: 'door', at: [1.25 + gap, 2.5] }],
  'a heavy cube, at a wall': (gap) => [end(1, 2, 0), cube(2.5 + gap, 2.5, { size: 3, mass: 5000 })],
  'a bridge, at a ceiling': (gap) => [end(4, 7, 270), { type: 'bridge', at: [1, 7 - gap], facing: 0 }],
};

describe.each(Object.keys(BLOCKED))('in a floor portal whose far end is blocked by %s', (name) => {
  test.each([0.3, 0.4, 0.5, 0.58, 0.7])('%f m from it, a robot can jump out', (gap) => {
    const [far, obstacle] = BLOCKED[name](gap);
    const off = { type: 'button', id: 'off', at: [18, 6] };
    const bench = new Bench(CELLS, [spawn(12, 2), pair(end(12, 1, 90), far), obstacle, off]).run(60, {});
    for (let attempt = 0; attempt < 20 && bench.robot.position.x < 14; attempt++) {
      // With room for its centre it comes through, and has to go back.
      bench.run(1, {}).run(10, { ...(bench.robot.position.x < 8 ? LEFT : RIGHT), ...JUMP });
    }
    expect(bench.robot.position.x).toBeGreaterThan(14);
  });
});

test('the rim of an open floor portal is no footing', () => {
  const bench = new Bench(CELLS, [spawn(12.9, 1.61), pair(end(12, 1, 90), end(4, 7, 270))]);
  expect(bench.run(2, {}).player.footing).toBeNull();
});

test('a robot that has fallen asleep on its partner rides along when the partner sets off', () => {
  const bench = new Bench(room(30, 6), [spawn(5, 2.81), spawn(5)]).run(120, {}, {});
  expect(isAsleep(bench.robot)).toBe(true);
  const [rider, carrier] = bench.run(90, {}, RIGHT).state.bodies;
  expect(carrier.position.x).toBeGreaterThan(14);
  expect(rider.position.y - carrier.position.y).toBeCloseTo(1.2, 1);
});

test('stepping into a floor portal is no faster for a wider one', () => {
  const fastest = (width) => {
    const bench = new Bench(room(60, 8), [spawn(3), pair(end(6 + width / 2, 1, 90, width), end(45, 9, 270, width))]);
    let most = 0;
    bench.until(({ robot }) => {
      most = Math.max(most, robot.velocity.x);
      return robot.crossings > 0;
    }, RIGHT);
    return most;
  };
  expect(Math.max(fastest(4), fastest(15))).toBeLessThanOrEqual(9);
});
