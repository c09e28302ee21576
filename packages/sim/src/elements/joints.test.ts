import { describe, expect, test } from 'vitest';
import { distance, isAsleep, loadLevel, toDegrees, vec } from '../index.ts';
import { Bench, cube, end, pair, periodOf, room, spawn, trace } from '../testing/bench.ts';

const hung = (type, from, fields = {}) => ({ type, a: { at: from }, b: { body: 'box' }, ...fields });
const plank = (x, y, fields = {}) => ({ type: 'plank', id: 'plank', at: [x, y], ...fields });

describe('a spring', () => {
  test.each([
    { mass: 20, stiffness: 200 },
    { mass: 2, stiffness: 500 },
    { mass: 300, stiffness: 3000 },
  ])('of $stiffness N/m swings $mass kg in 2π√(m/k), and keeps its height', ({ mass, stiffness }) => {
    const bench = new Bench(room(10, 20), [cube(6, 12, { mass }), hung('spring', [6, 18], { stiffness })]);
    const heights = trace(bench, 900, ({ box }) => box.position.y);
    const sag = (mass * 20) / stiffness;
    expect(periodOf(heights, 12 - sag) / (2 * Math.PI * Math.sqrt(mass / stiffness))).toBeCloseTo(1, 2);
    expect((Math.max(...heights.slice(-150)) - (12 - sag)) / sag).toBeCloseTo(1, 1);
  });

  test('with damping, dies away as e^(-ct/2m) and sleeps at a stretch of mg/k', () => {
    const bench = new Bench(room(10, 20), [cube(6, 12), hung('spring', [6, 18], { stiffness: 200, damping: 20 })]);
    const swings = trace(bench, 270, ({ box }) => box.position.y - 10);
    const period = (2 * Math.PI) / Math.sqrt(10 - 0.25);
    expect(Math.max(...swings.slice(200)) / (2 * Math.exp(-0.5 * 2 * period))).toBeCloseTo(1, 1);
    expect(bench.run(900).box.position.y).toBeCloseTo(10, 2);
    expect(isAsleep(bench.box)).toBe(true);
  });

  test('too stiff for a tick to follow stays calm', () => {
    const bench = new Bench(room(10, 20), [
      cube(6, 12, { mass: 0.01 }),
      hung('spring', [6, 18], { stiffness: 1e9, length: 5 }),
    ]);
    expect(bench.run(300).box.position.y).toBeCloseTo(13, 3);
  });

  test('between two bodies keeps their momentum', () => {
    const joined = { type: 'spring', a: { body: 'other' }, b: { body: 'box' } };
    const bodies = [cube(6, 5, { velocity: [3, 0] }), cube(9, 5, { id: 'other', mass: 60 })];
    const bench = new Bench(room(30, 10), [...bodies, joined], { gravity: 0 }).run(100);
    expect(20 * bench.box.velocity.x + 60 * bench.named('other').velocity.x).toBeCloseTo(60, 6);
    expect(bench.named('other').position.x).toBeGreaterThan(10);
  });
});

test('a rod keeps its length, and swings in 2π√(l/g)', () => {
  const bench = new Bench(room(10, 10), [cube(6.4, 5), hung('rod', [6, 10])]);
  const length = distance(bench.box.position, vec(6, 10));
  const sway = trace(bench, 900, ({ box }) => box.position.x);
  expect(periodOf(sway, 6) / (2 * Math.PI * Math.sqrt(length / 20))).toBeCloseTo(1, 2);
  expect(distance(bench.box.position, vec(6, 10))).toBeCloseTo(length, 2);
});

test.each([
  ['rod', hung('rod', [6, 7])],
  ['hinge', { type: 'hinge', at: [6, 7], body: 'box' }],
])('a pendulum on a %s, let go level, still swings as high after twenty seconds', (_, joint) => {
  const bench = new Bench(room(10, 10), [cube(9, 7), joint]).run(1200);
  expect(Math.abs(Math.max(...trace(bench, 200, ({ box }) => box.position.y)) - 7)).toBeLessThan(0.15);
});

describe('a hinge', () => {
  const seesaw = [plank(8, 3, { length: 8 }), { type: 'hinge', at: [8, 3], body: 'plank', stops: [-15, 15] }];

  test('balances equal moments', () => {
    const loads = [cube(5, 3.55, { mass: 20 }), cube(9, 3.55, { id: 'near', mass: 60 })];
    expect(
      Math.abs(toDegrees(new Bench(room(14, 8), [...seesaw, ...loads]).run(120).named('plank').angle)),
    ).toBeLessThan(2);
  });

  test('tips under a robot as far as its stop, where both come to rest', () => {
    const bench = new Bench(room(14, 8), [...seesaw, spawn(10.5, 3.75)]).run(300);
    expect(toDegrees(bench.named('plank').angle)).toBeGreaterThan(-17.5);
    expect(toDegrees(bench.named('plank').angle)).toBeLessThan(-14.5);
    expect(bench.player.footing).not.toBeNull();
    expect(bench.state.bodies.every(isAsleep)).toBe(true);
  });

  test('lets a torque turn a wheel round and round', () => {
    const wheel = [plank(8, 5, { torque: 50, mass: 30 }), { type: 'hinge', at: [8, 5], body: 'plank' }];
    const { spin, position } = new Bench(room(14, 8), wheel).run(600).named('plank');
    expect(spin / ((10 * 50) / ((30 * (16 + 0.09)) / 12))).toBeCloseTo(1, 2);
    expect(distance(position, vec(8, 5))).toBeLessThan(0.005);
  });

  test('holds a chain together', () => {
    const links = [0, 1, 2].flatMap((link) => [
      plank(9 + 2 * link, 9, { id: `link${link}`, length: 2, damping: 0.3 }),
      { type: 'hinge', at: [8 + 2 * link, 9], body: `link${link}`, to: link > 0 ? `link${link - 1}` : undefined },
    ]);
    expect(distance(new Bench(room(16, 10), links).run(900).named('link2').position, vec(8, 4))).toBeLessThan(0.03);
  });
});

test('a portal is solid to a jointed body', () => {
  const slack = hung('spring', [6, 5], { stiffness: 1 });
  const { box } = new Bench(room(14, 8), [cube(6, 3), slack, pair(end(6, 1, 90), end(15, 5, 180))]).run(200);
  expect([box.crossings, box.position.y]).toEqual([0, expect.closeTo(1.4, 1)]);
});

test.each([
  [{ type: 'rod', a: { at: [2, 2] }, b: { at: [3, 3] } }, 'elements[2] needs a "body" at one end at least.'],
  [{ type: 'rod', a: {}, b: { body: 'box' } }, 'elements[2].a needs a "body", an "at" or both.'],
  [{ type: 'rod', a: { at: [5, 2] }, b: { body: 'box' } }, 'is shorter than 0.1 m; use a hinge'],
  [{ type: 'spring', a: { body: 'box' }, b: { body: 'box' } }, 'elements[2] joins a body to itself.'],
  [
    { type: 'hinge', at: [5, 2], body: 'bax' },
    'elements[2].body is "bax", but no element has that id; did you mean "box"?',
  ],
  [{ type: 'hinge', at: [5, 2], body: 'start' }, 'is "start", but that is a spawn, not a body.'],
  [{ type: 'hinge', at: [5, 200], body: 'box' }, 'is fastened more than 32 m from the centre of "box".'],
])('a joint that cannot be made is refused: %j', (joint, message) => {
  const elements = [{ ...spawn(2), id: 'start' }, cube(5, 2), joint];
  expect(() => loadLevel({ format: 1, rows: room(8, 4), elements })).toThrow(message);
});
