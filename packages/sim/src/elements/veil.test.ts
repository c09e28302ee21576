import { describe, expect, test } from 'vitest';
import { forecast, previewShots, vec } from '../index.ts';
import { Bench, cube, end, GRAB, JUMP, LEFT, pair, RIGHT, room, spawn } from '../testing/bench.ts';

/** The air runs from (1, 1) to (21, 9). */
const ROWS = room(20, 8);
const [RED, GREEN, BLUE, WHITE] = [1, 2, 4, 7];

/** From floor to ceiling. */
const curtain = (x, stops, fields) => ({ type: 'veil', id: 'veil', at: [x, 5], height: 8, stops, ...fields });

/** Leads from the left wall to the right wall, so that a robot that walks left goes round. */
const loop = (rules) => pair(end(1, 2, 0), end(21, 2, 180), rules);

function build(elements, robot = {}, fields = {}) {
  const bench = new Bench(ROWS, elements, fields);
  if (bench.robot) Object.assign(bench.robot, robot);
  return bench;
}

describe('a body', () => {
  test.each([
    ['red', { colour: RED }, { colour: GREEN | BLUE }],
    ['green', { colour: GREEN }, { colour: RED | BLUE }],
    ['blue', { colour: WHITE }, { colour: 0 }],
    ['day', { hourShift: 18 }, { hourShift: 6 }],
    ['night', { hourShift: 17.99 }, { hourShift: 5.99 }],
  ])('is stopped by a %s veil as %o, and not as %o', (stops, stopped, free) => {
    const ends = [stopped, free].map((robot) => build([spawn(5), curtain(8, stops)], robot).run(70, RIGHT).robot);
    expect(ends[0].position.x).toBeCloseTo(7.15, 1);
    expect(ends[1].position.x).toBeGreaterThan(10);
  });

  test('stands on one, jumps from it, and falls through it without the colour', () => {
    const elements = [spawn(5, 5), { type: 'veil', at: [5, 3.75], width: 4, height: 0.5 }];
    const bench = build(elements).run(40);
    expect(bench.robot.position.y).toBeCloseTo(4.6, 1);
    expect(bench.run(10, JUMP).robot.position.y).toBeGreaterThan(5.5);
    expect(build(elements, { colour: BLUE }).run(60).robot.position.y).toBeCloseTo(1.6, 1);
  });

  test('is stopped by the thinnest at the greatest speed', () => {
    const bench = build([cube(3, 5, { size: 0.3, velocity: [60, 0] }), curtain(12, 'red', { width: 0.25 })]);
    expect(bench.run(60).box.position.x).toBeLessThan(12);
  });

  test('is not pressed through one by a far heavier body', () => {
    const floor = { type: 'veil', at: [8, 3], width: 14, height: 0.25 };
    const bench = build([floor, cube(8, 3.4, { size: 0.5, mass: 0.5 }), cube(8, 8, { id: 'anvil', mass: 5000 })]);
    expect(bench.run(120).box.position.y).toBeGreaterThan(3.1);
  });

  test.each([
    ['red', { filter: ['red'] }, 12],
    ['day', { hours: 8 }, 12],
    ['night', { hours: 8 }, 22],
  ])('passes a %s veil after a pair with %o, and is stopped again after a respawn', (stops, rules, hour) => {
    const bench = build([spawn(4), loop(rules), curtain(12, stops)], {}, { hour });
    bench.until(({ robot }) => robot.crossings === 1 && robot.position.x < 10, LEFT);
    bench.run(1, { pressed: ['respawn'] }).run(120, RIGHT);
    expect(bench.robot).toMatchObject({ colour: WHITE, hourShift: 0, position: { x: expect.closeTo(11.15, 1) } });
  });

  test('comes out of a dispenser with every colour, at the level’s hour', () => {
    const bench = build([cube(8, 1.4), { type: 'dispenser', at: [8, 5], item: 'box' }, { type: 'acid', at: [8, 1.5] }]);
    Object.assign(bench.box, { colour: RED, hourShift: 3 });
    bench.until((now) => now.eventsOf('dispense').length > 0);
    expect(bench.box).toMatchObject({ colour: WHITE, hourShift: 0 });
  });

  test.each([
    [['red'], WHITE, 1],
    [['blue'], WHITE, 0],
  ])('has the far side’s colour where it sticks out of a pair that takes %o', (filter, colour, crossings) => {
    const bench = build([spawn(3), loop({ filter }), curtain(20.5, 'red')], { colour });
    expect(bench.run(60, LEFT).robot.crossings).toBe(crossings);
  });

  test('is kept out of a pair that would give it the colour of a veil over the far mouth', () => {
    const bench = build([spawn(19), loop({ filter: ['red'] }), curtain(1.25, 'red')], { colour: BLUE });
    expect(bench.run(60, RIGHT).robot.crossings).toBe(0);
  });

  test('is scraped off a platform, which passes through', () => {
    const platform = { type: 'platform', id: 'lift', at: [5, 3], to: [15, 3], moves: 'follow' };
    const bench = build([platform, cube(5, 3.66), curtain(10, 'red')]).run(260);
    expect(bench.status('lift').travelled).toBe(10);
    expect(bench.box.position.x).toBeLessThan(9.75);
  });
});

describe('a veil that is solid round a body', () => {
  test.each([7.4, 7.8, 8, 8.6])('leaves a robot at x = %d where it is, and lets it out either way, once', (x) => {
    for (const [out, back, side] of [
      [LEFT, RIGHT, -1],
      [RIGHT, LEFT, 1],
    ]) {
      const bench = build([spawn(x), curtain(8, 'red')]).run(45);
      expect(bench.robot.position.x).toBeCloseTo(x, 3);
      expect(bench.run(30, out).run(60, back).robot.position.x).toBeCloseTo(8 + side * 0.85, 1);
    }
  });

  test('lets out a robot whose portal opens inside it', () => {
    const bench = build([spawn(3), loop(), curtain(20, 'red', { width: 3 })]);
    bench.until(({ robot }) => robot.crossings === 1 && robot.position.x < 17, LEFT);
    expect(bench.run(60, RIGHT).robot.position.x).toBeCloseTo(17.9, 1);
  });

  test('lets go of the tail of a robot that a crossing would give the colour back to', () => {
    const bench = build([spawn(4), loop({ filter: ['red'] }), curtain(1.25, 'red')], { colour: BLUE });
    bench.until(({ robot }) => robot.crossings === 1 && robot.position.x < 19, LEFT);
    expect(bench.status('veil').passing).toEqual([]);
  });

  test('bears a cube that a level has put a little too low', () => {
    const bench = build([cube(5, 4.35), { type: 'veil', at: [5, 3.75], width: 4, height: 0.5 }]);
    expect(bench.run(60).box.position.y).toBeCloseTo(4.4, 1);
  });
});

describe('a robot', () => {
  const holding = (robot, box) => {
    const bench = build([spawn(5), cube(6.3, 1.4), curtain(9, 'red')], robot);
    Object.assign(bench.box, box);
    return bench.run(10, { aim: vec(1, 0) }).run(10, GRAB);
  };

  test('carries a cube through if neither has the colour', () => {
    const bench = holding({ colour: BLUE }, { colour: BLUE }).run(70, RIGHT);
    expect([bench.robot.position.x > 10, bench.player.hold?.body]).toEqual([true, bench.box.id]);
  });

  test('can push through a cube that lacks the colour, and then loses hold of it', () => {
    const bench = holding({}, { colour: BLUE }).run(90, RIGHT);
    expect([bench.box.position.x > 9, bench.player.hold]).toEqual([true, null]);
  });

  test('can’t take through a cube that has the colour', () => {
    const bench = holding({ colour: BLUE }, {})
      .run(20, { aim: vec(-1, 0.5) })
      .run(120, RIGHT);
    expect([bench.robot.position.x > 10, bench.box.position.x < 9, bench.player.hold]).toEqual([true, true, null]);
  });

  test.each([
    [WHITE, false],
    [BLUE, true],
  ])('of colour %d reaches, shoots and is forecast to fly through a red veil: %s', (colour, passes) => {
    const bench = build([spawn(7), curtain(8, 'red'), cube(8.8, 1.4)], { colour }).run(10, { aim: vec(1, 0.2) });
    const scene = bench.scene;
    expect(scene.robots[0].canGrab !== null).toBe(passes);
    const [preview] = previewShots(bench.level, scene, 0);
    const [shot] = bench.run(1, { pressed: ['fireA'] }).eventsOf('shot');
    expect([preview.to.x, shot.to.x]).toEqual(Array(2).fill(expect.closeTo(passes ? 21 : 7.75)));
    Object.assign(bench.robot, { position: vec(4, 5), velocity: vec(15, 0) });
    const landing = forecast(bench.level, bench.scene, 0).end.at.x;
    expect(landing).toBeCloseTo(passes ? 12.7 : 7.15, 0);
  });

  test.each([
    [['red'], true],
    [[], false],
  ])('reaches through a pair that takes %o, and a red veil beyond: %s', (filter, passes) => {
    const bench = build([spawn(1.7), loop({ filter }), curtain(20.8, 'red', { width: 0.25 }), cube(20.2, 1.4)]);
    expect(bench.run(10).scene.robots[0].canGrab !== null).toBe(passes);
  });
});

test.each(['bridge', 'wind'])('a %s has no colour, and passes through', (type) => {
  const bench = build([
    { type, id: 'it', at: [1, 5], facing: 0 },
    curtain(8, 'red'),
    curtain(12, 'day', { id: 'day' }),
  ]);
  expect(bench.run(2).status('it').legs[0].to.x).toBe(21);
});

test('its status tells a bump from a passing', () => {
  const [stopped, passing] = [WHITE, BLUE].map((colour) =>
    build([spawn(5), curtain(8, 'red')], { colour })
      .until((now) => now.status('veil').bump || now.status('veil').passing.length > 0, RIGHT)
      .run(3, RIGHT),
  );
  const bump = { tick: stopped.state.tick - 3, x: 7.75, y: expect.closeTo(1.6, 1) };
  expect(stopped.status('veil')).toEqual({ touching: [0], passing: [], bump });
  expect(passing.status('veil')).toEqual({ touching: [], passing: [0], bump: null });
});
