// Every kind of wall to every other, with every property of a pair.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addTimes,
  distance,
  dot,
  facingVector,
  gravityOn,
  heightOver,
  leftOf,
  length,
  loadLevel,
  massOf,
  sub,
  times,
} from '../index.ts';
import { Bench, cube, pair, spawn } from '../testing/bench.ts';

/** An eight-sided room: a floor, a ceiling, two walls and four slopes. */
const ROWS = Array.from({ length: 28 }, (_, row) =>
  Array.from({ length: 28 }, (_, column) => {
    const [x, y] = [Math.min(column, 27 - column), Math.min(row, 27 - row)];
    const slope = (row < 14 ? 'pq' : 'bd')[Number(column >= 14)];
    return x === 0 || y === 0 || x + y < 9 ? '#' : x + y === 9 ? slope : '.';
  }).join(''),
);
const FACES = loadLevel({ format: 1, rows: ROWS, elements: [spawn(14, 14)] }).faces.all;

/** Ends a and b take different parts of a wall, so that both can be on one. */
function spotOn(facing, end) {
  const { from, tangent } = FACES.find((face) => face.facing === facing);
  return addTimes(from, tangent, end === 0 ? 2.5 : 7.4);
}

const facings = fc.integer({ min: 0, max: 7 });
const cases = fc.record({
  from: facings,
  to: facings,
  scale: fc.constantFrom(1, 0.5, 2),
  rules: fc.record({
    efficiency: fc.constantFrom(100, 40, 200),
    turnsGravity: fc.boolean(),
    handedness: fc.constantFrom('auto', 'keep', 'flip'),
  }),
  isShot: fc.boolean(),
});
const everyPairOfWalls = Array.from({ length: 64 }, (_, index) => [
  {
    from: index >> 3,
    to: index & 7,
    scale: 1,
    rules: { efficiency: 100, turnsGravity: true, handedness: 'auto' },
    isShot: index % 3 === 0,
  },
]);

test('a cube thrown through any pair, fixed or shot, comes out as the rules say', () => {
  fc.assert(
    fc.property(cases, ({ from, to, scale, rules, isShot }) => {
      const [a, b, inward] = [spotOn(from, 0), spotOn(to, 1), times(facingVector(from), -1)];
      const [start, velocity] = [addTimes(a, inward, -2), addTimes(times(inward, 6), leftOf(inward), 0.5)];
      const box = cube(start.x, start.y, { size: 0.5, velocity: [velocity.x, velocity.y], spin: 40 });
      const endAt = ({ x, y }, facing, width) => ({ at: [x, y], facing: facing * 45, width });
      const fixed = isShot ? [] : [pair(endAt(a, from, 2), endAt(b, to, 2 * scale), rules)];
      const bench = new Bench(ROWS, [spawn(14, 14), box, ...fixed], {
        gravity: 0,
        guns: [{ ...rules, widths: [2, 2 * scale] }],
      });
      if (isShot) bench.shoot('fireA', a.x, a.y).shoot('fireB', b.x, b.y);
      const [entry, exit] = bench.portals;
      const out = bench.until(({ box }) => box.crossings === 1).box;

      const isAlike = dot(entry.normal, exit.normal) > 0.7;
      const flips = rules.handedness === 'auto' ? isAlike : rules.handedness === 'flip';
      const gain = (scale * rules.efficiency) / 100;
      expect(dot(out.velocity, exit.normal)).toBeCloseTo(6 * gain, 9);
      expect(dot(out.velocity, leftOf(exit.normal))).toBeCloseTo((flips ? -0.5 : 0.5) * gain, 9);
      expect([out.scale, massOf(out), out.mirrored, out.spin < 0]).toEqual([scale, 20 * scale ** 2, flips, flips]);
      expect(heightOver(exit, out.position)).toBeGreaterThanOrEqual(-1e-9);
      expect(distance(out.position, exit.at)).toBeLessThan(1.1 * scale);

      // Gravity keeps its angle to the way through, or else stays down.
      const pull = gravityOn(out, 1);
      expect(length(pull)).toBeCloseTo(scale, 9);
      if (rules.turnsGravity) expect(dot(pull, exit.normal)).toBeCloseTo(-inward.y * scale, 9);
      else expect(length(sub(pull, { x: 0, y: -scale }))).toBeLessThan(1e-9);
    }),
    { examples: everyPairOfWalls, numRuns: 64 + 3 * fc.readConfigureGlobal().numRuns },
  );
});
