import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  add,
  direction,
  distance,
  forecast,
  invert,
  isOpen,
  mapVector,
  massOf,
  platformCentre,
  sceneOf,
  sub,
  times,
  vec,
  ZERO,
} from '../index.ts';
import { Bench, cube, end, GRAB, JUMP, LEFT, pair, RIGHT, room, spawn, trace } from '../testing/bench.ts';

const [UP, DOWN] = [vec(0, 1), vec(0, -1)];
const THROW = { pressed: ['throw'] };
const HOLD_JUMP = { held: ['jump'] };
const plank = (x, y, fields) => ({ type: 'plank', id: 'plank', at: [x, y], ...fields });
const floored = (rows, tile) => rows.with(-1, tile.repeat(rows[0].length));
const height = ({ robot }) => robot.position.y;
const momentum = (bodies) => bodies.reduce((sum, body) => add(sum, times(body.velocity, massOf(body))), ZERO);
const near = ({ x, y }, digits) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });

/** Steering in the air has no reaction. It leaves a flung robot alone while no key is held. */
function flung(bench) {
  bench.state = { ...bench.state, robots: bench.state.robots.map((robot) => ({ ...robot, flight: 'flung' })) };
  return bench;
}

/** What a player might do with their hands and legs, for a few ticks each. */
const deeds = (length) =>
  fc.array(
    fc.record({
      ticks: fc.integer({ min: 1, max: 8 }),
      aim: fc.integer({ min: 0, max: 7 }).map((eighth) => direction((eighth * Math.PI) / 4)),
      pressed: fc.subarray(['grab', 'throw', 'jump']),
      held: fc.constant(['jump']),
    }),
    { minLength: length, maxLength: length },
  );
const masses = fc.constantFrom(1, 20, 80, 220, 1000);
const FEW = { numRuns: Number(process.env.RUNS) / 4 };

describe('whatever robots do', () => {
  test('in mid-air, they and their cubes gain only the momentum that gravity gives', () => {
    const rows = room(60, 60);
    fc.assert(
      fc.property(masses, fc.constantFrom(0, 20), deeds(8), deeds(8), (mass, gravity, first, second) => {
        const things = [cube(30, 44, { mass }), cube(31.3, 45, { id: 'other' })];
        const bench = flung(new Bench(rows, [spawn(30, 45.1), spawn(32.5, 45), ...things], { gravity }));
        for (const [index, deed] of first.entries()) bench.run(deed.ticks, deed, second[index]);
        // A body in contact is still owed half a substep's fall.
        const owed = bench.state.bodies.reduce((sum, body) => sum + massOf(body) * body.owed, 0);
        const fall = gravity * ((160 + mass) * (bench.state.tick / 60) - owed);
        expect(momentum(bench.state.bodies)).toEqual(near(vec(0, -fall), 4));
        expect(bench.eventsOf('jump')).toEqual([]);
      }),
      FEW,
    );
  });

  test('through a portal, what the cube gains the robot loses', () => {
    const exits = fc.constantFrom([21, 10, 180], [1, 4, 0], [10, 1, 90], [10, 21, 270]);
    const handedness = fc.constantFrom('keep', 'flip');
    fc.assert(
      fc.property(exits, fc.constantFrom(4, 8), handedness, masses, deeds(1), (exit, width, hand, mass, [deed]) => {
        const [x, y, facing] = exit;
        const { x: outX, y: outY } = times(direction((facing * Math.PI) / 180), width / 4);
        const portals = pair(end(1, 15, 0, 4), end(x, y, facing, width + (y === 4 ? 4 - width : 0)), {
          handedness: hand,
        });
        const elements = [spawn(2, 15), cube(x + outX * 0.6, y + outY * 0.6, { mass, size: 0.4 }), portals];
        const bench = flung(new Bench(room(20, 20), elements, { gravity: 0 }));
        bench.run(1, GRAB).run(2, { aim: deed.aim }).run(1, THROW);
        const { link } = bench.portals.find(isOpen);
        const seen = times(mapVector(invert(link.transform), bench.box.velocity), mass / link.scale ** 2);
        fc.pre(bench.eventsOf('crossing').length === 0);
        expect(bench.eventsOf('throw')).toHaveLength(1);
        expect(distance(bench.robot.velocity, ZERO)).toBeGreaterThan(0.01);
        expect(momentum([bench.robot])).toEqual(near(times(seen, -1), 4));
      }),
      FEW,
    );
  });

  test('on a pile in a shaft, over and over, they get no higher than a jump and a throw take them', () => {
    const rows = room(3, 30);
    fc.assert(
      fc.property(masses, fc.boolean(), deeds(4), (mass, hasPlank, cycle) => {
        const board = hasPlank ? [plank(2.5, 2.21, { length: 2.8, thickness: 0.8 })] : [];
        const bench = new Bench(rows, [spawn(2.5, hasPlank ? 3.22 : 2.42), cube(2.5, 1.4, { mass }), ...board]);
        const start = height(bench.run(5, {}));
        while (bench.state.tick < 240) {
          for (const deed of cycle) expect(height(bench.run(deed.ticks, deed)) - start).toBeLessThan(4.5);
        }
      }),
      FEW,
    );
  });
});

describe('a robot cannot lift itself', () => {
  test.each([3, 6, 12])('by throwing the cube that it stands on, every %i ticks', (ticks) => {
    const bench = new Bench(room(3, 30), [spawn(2.5, 2.42), cube(2.5, 1.4)]).run(10, {});
    const intents = Array.from({ length: 40 }, (_, turn) => ({ aim: UP, ...(turn % 2 ? THROW : GRAB) }));
    expect(Math.max(...intents.map((intent) => height(bench.run(ticks, intent))))).toBeLessThan(3);
  });

  test('by the cube under its plank', () => {
    const pile = [spawn(4.5, 3.22), cube(4.5, 1.4), plank(4.5, 2.21, { length: 3, thickness: 0.8 })];
    const bench = new Bench(room(7, 14), pile).run(30, {});
    expect(Math.max(...trace(bench.run(1, { ...GRAB, aim: DOWN }), 180, height, {}))).toBeLessThan(3.3);
    expect(bench.player.hold).not.toBeNull();
  });

  test('by a load that it presses on the floor, or on a ledge', () => {
    const rows = ['##########', ...Array(5).fill('#........#'), ...Array(3).fill('#....#####'), '##########'];
    for (const things of [[cube(3, 1.4, { mass: 1000 })], [cube(5.1, 4.4)]]) {
      const bench = new Bench(rows, [spawn(4.3), ...things]).run(5, {}).run(things[0].mass ? 8 : 22, JUMP);
      bench.run(1, { ...HOLD_JUMP, ...GRAB, aim: DOWN });
      expect(bench.player.hold).not.toBeNull();
      expect(Math.max(...trace(bench, 60, height, HOLD_JUMP))).toBeLessThan(3.15);
    }
  });
});

describe('with a cube in hand, a robot', () => {
  const holding = (rows, aim = vec(1, 0)) =>
    new Bench(rows, [spawn(6), cube(7.4, 1.41)]).run(5).run(90, { ...GRAB, aim });

  test('stands still as it swings and throws it', () => {
    const bench = holding(room(20, 8));
    const { position } = bench.robot;
    bench
      .run(10, { aim: UP })
      .run(10, { aim: DOWN })
      .run(20, { aim: vec(-1, 1) })
      .run(10, THROW);
    expect(bench.robot.position).toEqual(near(position, 3));
  });

  test('jumps as high as without', () => {
    expect(Math.max(...trace(holding(room(20, 8)).run(1, JUMP), 30, height, HOLD_JUMP))).toBeCloseTo(3.1, 1);
  });

  test('is not thrown back by a wall that the cube is pressed against', () => {
    const bench = holding(room(10, 8)).run(60, RIGHT);
    const { x } = bench.robot.position;
    expect(bench.run(30, JUMP).robot.position.x).toBeCloseTo(x, 1);
  });

  test('recoils from a throw on ice', () => {
    const bench = holding(floored(room(20, 8), '~')).run(1, THROW);
    expect(bench.box.velocity.x).toBeCloseTo(12, 1);
    expect(bench.robot.velocity.x).toBeCloseTo((-12 * 20) / 70, 0);
  });

  test('weighs down a spring by both of their weights', () => {
    const spring = { type: 'spring', a: { at: [6, 11] }, b: { body: 'plank' }, stiffness: 4000, damping: 800 };
    const sag = (...things) => {
      const bench = new Bench(room(10, 12), [spawn(6, 5.8), plank(6, 5, { damping: 0.01 }), spring, ...things]);
      return 5 - bench.run(120, { ...GRAB, aim: UP }).named('plank').position.y;
    };
    expect(sag(cube(6, 7.17)) - sag()).toBeCloseTo(400 / 4000, 2);
  });
});

describe('underfoot', () => {
  const sled = (tile, fields) =>
    new Bench(floored(room(40, 6), tile), [spawn(20, 1.91), plank(20, 1.15, { length: 8, mass: 70, ...fields })]);

  test('a plank with no friction goes back as a robot walks forward', () => {
    const bench = sled('#', { friction: 0 }).run(10, {}).run(15, RIGHT);
    expect([bench.robot.velocity.x, bench.named('plank').velocity.x]).toEqual([
      expect.closeTo(3.5, 1),
      expect.closeTo(-3.5, 1),
    ]);
  });

  test('so does one on ice, but one on a rough floor stays put', () => {
    const after = (tile) => sled(tile).run(10, {}).run(15, RIGHT).named('plank').velocity.x;
    expect(after('~')).toBeLessThan(-3);
    expect(after('#')).toBeCloseTo(0, 3);
  });

  test('a jump kicks down what hangs from a spring, and is as high as ever from a cube', () => {
    const spring = { type: 'spring', a: { at: [6, 11] }, b: { body: 'box' }, stiffness: 20_000, damping: 3000 };
    const hung = new Bench(room(10, 12), [spawn(6, 6.1), cube(6, 5, { mass: 700 }), spring]).run(150, {});
    expect(hung.run(1, JUMP).box.velocity.y).toBeCloseTo((-7.75 * 70) / 700, 0);
    const bench = new Bench(room(10, 8), [spawn(6, 2.41), cube(6, 1.4)]).run(10, {}).run(1, JUMP);
    expect(Math.max(...trace(bench, 30, height, HOLD_JUMP))).toBeCloseTo(3.9, 1);
    expect(bench.box.position).toEqual(near(vec(6, 1.4), 1));
  });
});

describe('a jump keeps the velocity of', () => {
  const hop = (bench, intent = HOLD_JUMP) => bench.run(1, JUMP).until(({ player }) => player.footing !== null, intent);
  const lift = (to, speed, ...more) => {
    const platform = { type: 'platform', id: 'lift', at: [20, 20], to, speed, width: 4 };
    return new Bench(room(40, 40), [spawn(20, 20.85), platform, ...more]);
  };

  test.each([
    [[38, 20], 3],
    [[3, 20], 8],
    [[20, 36], 8],
    [[20, 3], 8],
    [[34, 6], 5],
  ])('a platform bound for %j at %i m/s', (to, speed) => {
    const bench = lift(to, speed).run(20, {});
    const place = () =>
      sub(bench.robot.position, platformCentre(bench.level.file.elements[1], bench.status('lift').travelled));
    const before = place();
    const apex = Math.max(...trace(bench.run(1, JUMP), 40, () => place().y, HOLD_JUMP));
    expect(Math.abs(apex - before.y - 1.5)).toBeLessThan(0.2);
    bench.run(25, {});
    expect(distance(place(), before)).toBeLessThan(0.2);
  });

  test('a platform, and so does a throw, as its forecast shows', () => {
    const bench = lift([38, 20], 3, cube(21.3, 20.66)).run(60, { ...GRAB, aim: UP });
    const { legs } = forecast(bench.level, sceneOf(bench.level, bench.state), bench.box.id);
    expect(bench.run(10, THROW).box.velocity.x).toBeCloseTo(3, 3);
    expect(distance(bench.box.position, legs[0][10])).toBeLessThan(1e-6);
  });

  test.each([
    ['a full jump', HOLD_JUMP],
    ['a short hop', {}],
  ])('a belt, in %s', (_, intent) => {
    const bench = new Bench(floored(room(40, 6), '>'), [spawn(5)]).run(20, {}).run(1, JUMP);
    expect(new Set(trace(bench, 20, ({ robot }) => robot.velocity.x.toFixed(6), intent))).toEqual(
      new Set(['4.000000']),
    );
  });

  test('a belt, until a wall stops it', () => {
    const rows = floored(room(10, 6), '>').with(-2, '#.......####');
    const bench = new Bench(rows, [spawn(6)]).run(19, {});
    expect(bench.run(30, {}).run(30, JUMP).robot.velocity.x).toBeCloseTo(0, 6);
    expect(bench.run(10, LEFT).robot.velocity.x).toBeCloseTo(-7, 6);
  });

  test('a sliding plank', () => {
    const bench = sled().run(30, {});
    const place = () => bench.robot.position.x - bench.named('plank').position.x;
    const before = place();
    expect(bench.robot.velocity.x).toBeGreaterThan(2);
    hop(bench);
    expect(place()).toBeCloseTo(before, 1);

    function sled() {
      const board = plank(10, 1.15, { length: 8, mass: 70, friction: 0, velocity: [6, 0] });
      return new Bench(room(40, 6), [spawn(10, 1.91), board]);
    }
  });
});
