// A robot must feel the same in each of the eight directions of gravity, and at every size.

import { describe, expect, test } from 'vitest';
import { addTimes, dot, facingVector, leftOf, sub, vec } from '../index.ts';
import { Bench, JUMP, pair, spawn, trace } from '../testing/bench.ts';

/** Metres from the middle of the level to each side of its one block, and to the level's edge. */
const [HALF_BLOCK, MIDDLE] = [20, 60];

/** A block that floats in a large room: a square for upright gravity, and a diamond for slanted. */
function rowsFor(down) {
  const reach = Math.round(HALF_BLOCK * Math.SQRT2);
  return Array.from({ length: 2 * MIDDLE }, (_, row) =>
    Array.from({ length: 2 * MIDDLE }, (_, column) => {
      const [x, y] = [column + 0.5 - MIDDLE, MIDDLE - row - 0.5];
      if (down % 2 === 0) return Math.max(Math.abs(x), Math.abs(y)) < HALF_BLOCK ? '#' : '.';
      const ring = Math.abs(x) + Math.abs(y);
      return ring < reach ? '#' : ring > reach ? '.' : (y > 0 ? 'db' : 'qp')[Number(x > 0)];
    }).join(''),
  );
}

/** Readings are in the robot's own axes, and in metres of a full-size robot. */
class Topside extends Bench {
  constructor(down, scale, { from = 0, lift = 0, hole = null } = {}) {
    const up = facingVector(down + 4);
    const right = facingVector(down + 2);
    const half = down % 2 === 0 ? HALF_BLOCK : Math.round(HALF_BLOCK * Math.SQRT2) / Math.SQRT2;
    const origin = addTimes(vec(MIDDLE, MIDDLE), up, half);
    const endAt = (along) => {
      const { x, y } = addTimes(origin, right, along * scale);
      return { at: [x, y], facing: ((down + 4) & 7) * 45, width: 2 * scale };
    };
    super(rowsFor(down), [spawn(2, 2), ...(hole === null ? [] : [pair(endAt(hole), endAt(-hole))])], { maxSpeed: 240 });
    const along = from === 'edge' ? half - 0.5 * scale : from * scale;
    const position = addTimes(addTimes(origin, right, along), up, (0.6 + lift) * scale + 0.005);
    this.state = {
      ...this.state,
      bodies: [{ ...this.robot, down, scale, position, angle: Math.atan2(right.y, right.x) }],
    };
    Object.assign(this, { up, right, origin, scale });
    // On a slanted floor a player holds one key, not two.
    this.onward = { move: down % 2 === 0 ? right : vec(Math.sign(right.x), 0) };
    if (lift === 0) this.run(10, {});
  }

  get height() {
    return dot(sub(this.robot.position, this.origin), this.up) / this.scale - 0.6;
  }

  get pace() {
    return -dot(this.robot.velocity, leftOf(this.up)) / this.scale;
  }

  get jumps() {
    return this.eventsOf('jump').length;
  }
}

const WAYS = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((down) => [0.25, 1, 4].map((scale) => ({ down, scale })));

describe.each(WAYS)('with gravity facing $down, at scale $scale, a robot', ({ down, scale }) => {
  const HELD = { held: ['jump'] };

  test('reaches full speed in five ticks, and stops in five', () => {
    const bench = new Topside(down, scale);
    expect(bench.run(5, bench.onward).pace).toBeCloseTo(7, 6);
    expect(bench.run(5, {}).pace).toBeCloseTo(0, 6);
  });

  test('jumps 1.5 of its own metres, or half as high on a tap, and not again in mid-air', () => {
    const apex = (intent) => {
      const bench = new Topside(down, scale).run(3, JUMP);
      const heights = trace(bench, 25, ({ height }) => height, intent);
      return Math.max(...heights);
    };
    expect(apex(HELD)).toBeCloseTo(1.5, 1);
    expect(apex({})).toBeLessThan(0.75);
    expect(new Topside(down, scale).run(20, JUMP).run(5, JUMP).jumps).toBe(1);
  });

  test('can still jump just after an edge, and just before a landing', () => {
    const offTheEdge = (ticks) => {
      const bench = new Topside(down, scale, { from: 'edge' });
      return bench
        .until(({ player }) => player.footing === null, bench.onward)
        .run(ticks, bench.onward)
        .run(1, JUMP).jumps;
    };
    expect([offTheEdge(4), offTheEdge(9)]).toEqual([1, 0]);
    expect(new Topside(down, scale, { lift: 2 }).until(({ height }) => height < 0.6, {}).run(8, JUMP).jumps).toBe(1);
  });

  test('drops into a floor portal at a run, and clears the rim of the other', () => {
    const bench = new Topside(down, scale, { from: 0.5, hole: 3 });
    bench.until(({ robot }) => robot.crossings === 1, bench.onward);
    bench.until(({ player }) => player.footing !== null, bench.onward);
    expect([bench.robot.crossings, bench.height]).toEqual([1, expect.closeTo(0, 1)]);
  });

  test('is guided into a floor portal that it would have missed', () => {
    const bench = new Topside(down, scale, { from: 1.5, lift: 6, hole: 3 }).run(60, {});
    expect(bench.eventsOf('crossing')[0].entrySpeed / scale).toBeGreaterThan(15.5);
  });
});
