// Pace, for any body. What it does to a robot's own moves is in player/pace.test.ts.

import { alongArc, exitAt, fling, gravityBeyond, kineticEnergy } from '@throughline/fling';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { add, addTimes, distance, inertialMassOf, isAsleep, length, vec } from './index.ts';
import { Bench, cube, end, pair, room, trace } from './testing/bench.ts';
import { atPaces, momentumOf, paces, real } from './testing/paced.ts';

const errorOf = (measured, predicted) => Math.abs(measured / predicted - 1);
const fewer = (share) => ({ numRuns: Math.ceil(fc.readConfigureGlobal().numRuns * share) });
const crossed = ({ box }) => box.crossings > 0;
const floored = (rows, tile) => rows.with(-1, tile.repeat(rows[0].length));

describe('a drop through a pair of any pace', () => {
  const drops = fc.record({
    velocity: real(-5, 10),
    height: real(2, 20),
    gravity: real(5, 20),
    efficiency: real(50, 200),
    mass: real(0.1, 500),
    pace: paces,
  });
  /** The floor's portal leads to one in a wall, at `EXIT`. */
  const EXIT = vec(1, 20);
  const dropped = ({ velocity, height, gravity, efficiency, mass, pace }) => {
    const box = cube(60, 1 + height, { velocity: [0, -velocity], mass });
    const chute = pair(end(60, 1, 90), end(EXIT.x, EXIT.y, 0, 2), { efficiency, pace });
    return new Bench(room(62, 26), [box, chute], { gravity, maxSpeed: 500 }).until(crossed);
  };

  test('agrees with the fling model to a part in a million, and so does its flight', () => {
    fc.assert(
      fc.property(drops, (drop) => {
        const [model, bench] = [fling(drop), dropped(drop)];
        const [{ time, entrySpeed, exitSpeed }] = bench.eventsOf('crossing');
        const launch = { exit: exitAt(0, 0, Math.sin), speed: model.exitVelocity, gravity: gravityBeyond(drop) };
        const { box, state } = bench.run(6);
        const flown = alongArc(launch, state.tick / 60 - model.fallTime);
        const errors = [
          errorOf(time, model.fallTime),
          errorOf(entrySpeed, model.entryVelocity),
          errorOf(exitSpeed, model.exitVelocity),
          errorOf(kineticEnergy(inertialMassOf(box), exitSpeed), model.exitEnergy),
          errorOf(box.position.x - EXIT.x, flown.x),
          errorOf(box.position.y - EXIT.y, flown.y),
        ];
        expect(Math.max(...errors)).toBeLessThan(1e-6);
      }),
      fewer(0.5),
    );
  });

  test('takes the same path as at pace 1', () => {
    fc.assert(
      fc.property(drops, (drop) => {
        const [paced, plain] = [dropped(drop), dropped({ ...drop, pace: 1 })];
        const [{ time }] = plain.eventsOf('crossing');
        const ownTicks = time * 60 + (paced.run(Math.ceil(20 / drop.pace)).state.tick - time * 60) * drop.pace;
        // The instant falls between two of the plain run's ticks, where its path is a parabola.
        const { position, velocity } = plain.run(Math.floor(ownTicks) - plain.state.tick).box;
        const rest = (ownTicks % 1) / 60;
        const due = addTimes(position, add(velocity, vec(0, (-drop.gravity * rest) / 2)), rest);
        expect(distance(paced.box.position, due)).toBeLessThan(1e-6);
      }),
      fewer(0.3),
    );
  });
});

describe('at any pace a body ends where it would at pace 1, within 2% of the way that it goes', () => {
  const hall = room(40, 16);
  const thrown = (fields) => cube(3, 8, { velocity: [6, 3], ...fields });
  const gale = { type: 'wind', at: [1, 8], facing: 0, width: 4, speed: 8 };
  test.each([
    ['with linear drag', hall, [thrown({ drag: [60, 0] })]],
    ['with quadratic drag', hall, [thrown({ drag: [0, 10] })]],
    ['with damping', hall, [thrown({ damping: 0.02 })]],
    ['bouncing', hall, [thrown({ restitution: 0.8, friction: 0 })]],
    ['off a bouncy floor', floored(hall, '^'), [thrown({ friction: 0 })]],
    ['sliding to a stop', hall, [cube(3, 1.405, { velocity: [12, 0], friction: 0.4 })]],
    ['rolling', hall, [cube(3, 1.41, { type: 'ball', size: 0.8, velocity: [9, 0] })]],
    ['driven by a torque', hall, [cube(3, 1.41, { type: 'ball', size: 0.8, torque: -40 })]],
    ['off a launcher', hall, [cube(5, 1.41), { type: 'launcher', at: [5, 1], velocity: [8, 20] }]],
    ['in a wind', hall, [cube(3, 9), gale]],
  ])('%s', (_name, rows, elements) => {
    const endOf = (pace) => {
      const bench = new Bench(rows, elements, { maxSpeed: 500 });
      // Winds and launchers act from the second tick.
      return atPaces(elements.length > 1 ? bench.run(1) : bench, pace).run(100 / pace).box.position;
    };
    const plain = endOf(1);
    const way = distance(plain, vec(...elements[0].at));
    expect(way).toBeGreaterThan(2);
    for (const pace of [0.25, 2, 4]) {
      expect(distance(endOf(pace), plain) / way, `pace ${pace}`).toBeLessThan(0.02);
    }
  });
});

describe('a collision between paces keeps momentum', () => {
  const things = fc.record({ mass: real(1, 200), pace: paces, restitution: real(0, 1), angle: real(0, 90) });

  test('in the open', () => {
    fc.assert(
      fc.property(
        things,
        things,
        real(2, 12),
        real(-0.5, 0.5),
        ({ pace, ...first }, { pace: other, ...second }, speed, offset) => {
          const cubes = [
            cube(28.7, 30 + offset, { ...first, velocity: [speed, 0] }),
            cube(30, 30, { ...second, id: 'struck' }),
          ];
          const bench = atPaces(new Bench(room(60, 60), cubes, { gravity: 0, maxSpeed: 500 }), pace, other);
          const before = momentumOf(bench.state.bodies);
          bench.until((now) => length(now.named('struck').velocity) > 0).run(3);
          expect(distance(momentumOf(bench.state.bodies), before) / length(before)).toBeLessThan(1e-9);
        },
      ),
      fewer(0.5),
    );
  });

  test.each([0.25, 4])('with a body that is half-way through a pair of pace %d', (pace) => {
    const elements = [
      cube(1.2, 4),
      cube(11, 4, { id: 'bullet', velocity: [2, 0] }),
      pair(end(1, 4, 0), end(13, 4, 180), { pace }),
    ];
    const bench = atPaces(new Bench(room(12, 8), elements, { gravity: 0 }), 0.5, 1);
    bench.box.pace = pace < 1 ? 2 : 0.5;
    const mass = inertialMassOf(bench.box);
    bench.until(({ box }) => box.velocity.x > 0).run(2);
    expect(bench.box.velocity.x).toBeCloseTo(40 / (20 + mass), 2);
    expect(momentumOf(bench.state.bodies).x).toBeCloseTo(40, 9);
  });
});

describe('a crossing', () => {
  const through = (elements, first = 1, x = -6) => {
    const box = cube(x < 0 ? 3 : 19, 6, { velocity: [x, 0], spin: 30 });
    return atPaces(new Bench(room(20, 12), [box, ...elements], { gravity: 0 }), first);
  };
  const across = (fields, width = 2) => [pair(end(1, 6, 0), end(21, 6, 180, width), fields)];

  test('multiplies pace, velocity and spin, along with every other rule', () => {
    const { box } = through(across({ pace: 3, efficiency: 50, handedness: 'flip', turnsGravity: true }, 4)).until(
      crossed,
    );
    expect(box).toMatchObject({ pace: 3, scale: 2, mirrored: true, spin: expect.closeTo(-Math.PI / 2, 12) });
    expect(box.velocity.x).toBeCloseTo(-6 * 3 * 0.5 * 2, 12);
  });

  test('the other way undoes it exactly', () => {
    fc.assert(
      fc.property(paces, (pace) => {
        const { box } = through(across({ pace }), pace, 6).until(crossed);
        expect([box.pace, box.velocity.x]).toEqual([1, expect.closeTo(6, 12)]);
      }),
      fewer(0.2),
    );
  });

  test('of two frames applies the exit’s pace over the entry’s', () => {
    const frames = [
      { type: 'frame', id: 'a', at: [1, 6], facing: 0, pace: 0.25, link: 'b' },
      { type: 'frame', id: 'b', at: [21, 6], facing: 180, pace: 4 },
    ];
    expect(through(frames, 0.25).until(crossed).box).toMatchObject({ pace: 4, velocity: { x: -24 } });
    expect(through(frames, 4, 6).until(crossed).box).toMatchObject({ pace: 0.25, velocity: { x: 1.5 } });
  });

  test.each([
    [0.5, 0.25],
    [2, 4],
  ])('is refused to a body of pace %d by a pair of pace %d', (first, pace) => {
    const { box } = through(across({ pace }), first).run(60);
    expect([box.crossings, box.pace]).toEqual([0, first]);
    expect(box.position.x).toBeGreaterThan(1.39);
  });

  test('keeps the level’s speed limit', () => {
    expect(through(across({ pace: 4 }), 1, -30).until(crossed).box.velocity.x).toBe(-60);
  });

  test('that quickens a body does not carry it through what stands at the exit', () => {
    const wall = cube(19.7, 6, { id: 'wall', size: 0.3, mass: 1e4 });
    const bench = through([...across({ pace: 4 }), wall], 1, -14);
    expect(Math.min(...trace(bench.until(crossed), 5, ({ box }) => box.position.x))).toBeGreaterThan(20.1);
  });
});

describe.each([0.25, 4])('at pace %d', (pace) => {
  const at = (rows, elements, fields) => atPaces(new Bench(rows, elements, fields), pace);

  test('a plate and a speed gate read the same', () => {
    const switches = [
      { type: 'plate', id: 'plate', at: [3, 1], leastMass: 1 },
      { type: 'speedGate', id: 'gate', at: [9, 6], energy: 1 },
    ];
    expect(
      at(room(12, 10), [cube(3, 1.41), ...switches])
        .run(20)
        .status('plate').load,
    ).toBe(20);
    const flying = at(room(12, 10), [cube(8, 6, { velocity: [5, 0] }), ...switches], { gravity: 0 });
    expect(flying.until((bench) => bench.isOn('gate')).status('gate').reading).toBeCloseTo(250, 9);
  });

  test('a belt keeps the level’s time', () => {
    const { box } = at(floored(room(60, 4), '>'), [cube(3, 1.405)]).run(pace < 1 ? 360 : 10);
    expect(box.velocity.x).toBeCloseTo(4, 3);
  });

  test('a body falls asleep after half a second of its own time', () => {
    const { state } = at(room(6, 4), [cube(3, 1.405)]).until(({ box }) => isAsleep(box));
    expect(state.tick * pace).toBeGreaterThanOrEqual(30);
    expect(state.tick * pace).toBeLessThan(40);
  });

  test('a bob between two floor portals dies away, half in each', () => {
    const elements = [cube(4, 1.5), pair(end(4, 1, 90), end(9, 1, 90), { efficiency: 50, pace })];
    expect(new Bench(room(12, 6), elements).run(240).until(({ box }) => isAsleep(box)).box.position.y).toBeCloseTo(
      1,
      9,
    );
  });
});

describe('a pile of three cubes', () => {
  /** The top one is as a cube that has been scaled. */
  function piled(wanted, scale) {
    const pile = [1, 1, scale].map((each, index) =>
      cube(5, 1.005 + 0.81 * index + 0.4 * each, { id: `box${index}`, size: 0.8 * each, mass: 20 * each ** 2 }),
    );
    const bench = atPaces(new Bench(room(8, 8), pile), ...wanted);
    const shift = () =>
      Math.max(...bench.state.bodies.map(({ position }, index) => distance(position, vec(...pile[index].at))));
    return { bench, shift };
  }

  test.each([
    [[4, 0.25, 4], 1],
    [[0.25, 4, 0.25], 1],
    [[1, 1, 0.25], 2],
  ])('of paces %j, whose top is of scale %d, stands and sleeps', (wanted, scale) => {
    const { bench, shift } = piled(wanted, scale);
    bench.until(({ state }) => state.bodies.every(isAsleep));
    expect(shift()).toBeLessThan(0.05);
  });

  test('whose top has 4,096 times the inertia of the others, stands', () => {
    const { bench, shift } = piled([4, 4, 0.25], 4);
    bench.run(120);
    expect(shift()).toBeLessThan(0.05);
  });
});
