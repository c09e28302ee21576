import { expect, test } from 'vitest';
import { mapDirection, towardLintel, vec } from '../index.ts';
import { Bench, cube, GRAB, LEFT, room, spawn } from '../testing/bench.ts';

const frame = (id, x, y, facing, fields) => ({ type: 'frame', id, at: [x, y], facing, ...fields });
const build = (...elements) => new Bench(room(20, 10), elements);

/** Three frames, whose plugs are in a row over the robot's head. */
function switchboard(...more) {
  const frames = [frame('a', 1, 2, 0, { link: 'b' }), frame('b', 21, 2, 180), frame('c', 21, 8, 180)];
  const bench = build(...frames.map((spec, index) => ({ ...spec, plug: [9 + index, 3] })), spawn(10), ...more).run(5);
  const work = (...plugs) => {
    for (const plug of plugs) bench.run(2, { ...GRAB, aim: vec('abc'.indexOf(plug) - 1, 1.4) });
    return [...'abc'].map((id) => 'abc'[bench.status(id).link] ?? '-').join('');
  };
  return { bench, work };
}

test.each([
  ['', 'ba-'],
  ['a', 'ba-'],
  ['ac', 'c-a'],
  ['cb', '-cb'],
  ['ab', 'ba-'],
  ['bb', '---'],
  ['acbb', 'c-a'],
])('working the plugs "%s" leaves the links %s', (plugs, links) => {
  expect(switchboard().work(...plugs)).toBe(links);
});

test('a robot walks to wherever a frame now leads, and an unlinked one is a wall', () => {
  const { bench, work } = switchboard();
  work('a', 'c');
  expect(bench.until(({ robot }) => robot.crossings > 0, LEFT).robot.position.y).toBeGreaterThan(7);
  const shut = switchboard();
  shut.work('a', 'a');
  expect(shut.bench.run(120, LEFT).robot.position.x).toBeCloseTo(1.6, 1);
});

test('a cube in a doorway is put out when it is unlinked', () => {
  const { bench, work } = switchboard(cube(1.1, 1.41));
  work('a', 'a');
  expect(bench.run(30).box.position.x).toBeGreaterThan(1.38);
});

test('the throw key drops a cable', () => {
  const { bench, work } = switchboard();
  work('a');
  expect([bench.player.cable, bench.run(1, { pressed: ['throw'] }).player.cable]).toEqual([0, null]);
});

test('an upside-down frame of half the width leads onto the ceiling at half the size', () => {
  const bench = build(
    frame('a', 1, 2, 0, { link: 'b' }),
    frame('b', 21, 9, 180, { upsideDown: true, width: 1 }),
    spawn(3),
  );
  bench.run(60, LEFT).run(90);
  expect(bench.robot).toMatchObject({ scale: 0.5, down: 2, position: { y: expect.closeTo(10.7, 1) } });
});

const PLACES = [
  [1, 5, 0],
  [21, 5, 180],
  [5, 1, 90],
  [5, 11, 270],
];

test.each(PLACES.flatMap((a) => PLACES.flatMap((b) => [false, true].map((upsideDown) => [a, b, upsideDown]))))(
  'what goes in by the lintel of %j comes out by that of %j (upside down: %s)',
  (a, [x, y, facing], upsideDown) => {
    const other = facing % 180 === 0 ? [x, y + 3] : [x + 3, y];
    const { level, portals } = build(frame('a', ...a, { link: 'b' }), frame('b', ...other, facing, { upsideDown }));
    const [entry, exit] = level.file.elements.slice(0, 2).map(towardLintel);
    expect(mapDirection(portals[0].link, entry)).toEqual(vec(expect.closeTo(exit.x), expect.closeTo(exit.y)));
  },
);

test.each([
  [[frame('a', 1, 2, 0, { link: 'z' })], 'no element has that id'],
  [[frame('a', 1, 2, 0, { link: 'a' })], 'not another frame'],
  [
    [frame('a', 1, 2, 0, { link: 'b' }), frame('b', 1, 5, 0), frame('c', 1, 8, 0, { link: 'b' })],
    'is linked to "a" and "c"',
  ],
  [[frame('a', 1, 2, 0, { plug: [0.5, 5] })], 'which is in a wall'],
  [
    [
      { type: 'dispenser', at: [5, 5], item: 'out' },
      { type: 'exit', id: 'out', at: [9, 2.5] },
    ],
    'that is an exit, not a body',
  ],
  [[{ type: 'latch', at: [5, 5], resets: ['z'] }], 'no element has that id'],
  [[{ type: 'launcher', at: [5, 1], velocity: [9, -1] }], 'must lead out of the wall'],
  [Array.from({ length: 25 }, (_, n) => ({ type: 'laser', at: [2 + 0.7 * n, 1], facing: 90 })), 'at most 24 lasers'],
])('a faulty level is refused with its cause: %#', (elements, cause) => {
  expect(() => build(...elements)).toThrow(cause);
});
