import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FileError, loadLevel, readLevel } from '../index.ts';
import { TILES } from '../level/tiles.ts';
import { cube, end, pair, room, spawn } from '../testing/bench.ts';

const GOOD = { format: 1, name: 'Комната 一', rows: room(8, 4), elements: [spawn(7.5)] };
const withElements = (...elements) => ({ ...GOOD, elements: [spawn(7.5), ...elements] });

function complaint(load) {
  try {
    load();
  } catch (error) {
    if (error instanceof FileError) return error.message;
    throw error;
  }
  return 'no complaint';
}

test('defaults are filled in, and the result loads again unchanged', () => {
  const { file } = loadLevel(withElements(cube(3, 3)));
  expect(file).toMatchObject({ gravity: 20, maxSpeed: 60, elements: [{}, { size: 0.8, mass: 20, damping: 1 }] });
  expect(loadLevel(file).file).toEqual(file);
});

test('a byte-order mark, CRLF, tabs and another key order give the same level', () => {
  const reordered = Object.fromEntries(Object.entries(GOOD).reverse());
  const saved = `\uFEFF${JSON.stringify(reordered, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  expect(readLevel(saved).file).toEqual(loadLevel(GOOD).file);
});

test('a body may start part-way into a fixed portal, but not into a wall', () => {
  expect(() => loadLevel(withElements(cube(3, 1.1), pair(end(3, 1, 90), end(9, 3.5, 180))))).not.toThrow();
  expect(() => loadLevel(withElements(cube(3, 1.1)))).toThrow('puts the cube in a wall');
});

describe('each fault gets one sentence', () => {
  test.each([
    [[], 'the file must be an object in { }, but is a list of 0.'],
    [
      { ...GOOD, format: 2, extra: 1 },
      'format is 2, but this version of Throughline reads format 1; update Throughline.',
    ],
    [{ ...GOOD, format: undefined }, 'format is missing; it must be 1.'],
    [{ ...GOOD, gravity: '9,81' }, 'gravity must be a number, but is "9,81".'],
    [{ ...GOOD, maxSpeed: 501 }, 'maxSpeed must be at most 500, but is 501.'],
    [{ ...GOOD, gravty: 3 }, 'the file has no field called "gravty"; did you mean "gravity"?'],
    [{ ...GOOD, rows: GOOD.rows.with(0, '###') }, 'rows[0] has 3 tiles, but the other rows have 10.'],
    [{ ...GOOD, rows: GOOD.rows.with(1, '#..\u001b.....#') }, /^rows\[1\] has "\\u001b" at x = 3, which is not a tile/],
    [{ ...GOOD, rows: Array(400).fill('.'.repeat(400)) }, 'rows must have at most 100000 tiles, but has 160000.'],
    [{ ...GOOD, rows: ['.'.repeat(1201)] }, 'rows[0] must have at most 1200 characters, but has 1201.'],
    [{ ...GOOD, elements: [] }, 'elements must include a "spawn".'],
    [{ ...GOOD, elements: [spawn(0.5)] }, 'elements[0].at is [0.5, 1.6], which puts the spawn in a wall.'],
    [{ ...GOOD, elements: [spawn(50)] }, "elements[0].at is [50, 1.6], outside the level's 10 by 6 m."],
    [
      withElements({ type: 'cueb' }),
      /^elements\[1\]\.type must be "spawn", .*"cube".*, but is "cueb"; did you mean "cube"\?$/,
    ],
    [withElements(cube(3, 3, { mass: -1 })), 'elements[1].mass must be at least 0.001, but is -1.'],
    [withElements({ type: 'cube', at: [3] }), 'elements[1].at must have at least 2 items, but has 1.'],
    [withElements(cube(3, 3), cube(5, 3)), 'elements[2].id is "box", which elements[1] already uses.'],
    [
      withElements({ type: 'door', at: [3, 3], inputs: ['x'] }),
      'elements[1].inputs[0] is "x", but no element has that id.',
    ],
    [withElements(pair(end(3, 2, 90), end(1, 3, 0))), 'elements[1].a is at [3, 2], where no wall faces 90 degrees.'],
    [
      withElements(pair(end(3, 1, 90), end(1, 4.5, 0))),
      'elements[1].b is 2 m wide, and runs past the end of its wall.',
    ],
    [withElements(pair(end(3, 1, 90), end(4, 1, 90))), 'elements[1].b overlaps its other end.'],
    [
      withElements({ type: 'plate', at: [4, 1] }, { type: 'receiver', ...end(4, 1, 90) }),
      'elements[2] overlaps a plate, elements[1].',
    ],
    [withElements({ type: 'dispenser', at: [4, 3], item: '' }), 'elements[1].item names nothing, but needs a body.'],
    [withElements({ type: 'hinge', at: [4, 3], body: '' }), 'elements[1].body names nothing, but needs a body.'],
    [withElements(pair(end(3, 1, 80), end(1, 3, 0))), 'elements[1].a.facing must be a multiple of 45, but is 80.'],
    [
      withElements(...Array(101).fill({ type: 'cube', at: [3, 3] })),
      'elements must have at most 100 moving bodies, but has 101.',
    ],
  ])('in the data: %#', (data, message) => {
    const said = complaint(() => loadLevel(data));
    expect(said).toEqual(typeof message === 'string' ? message : expect.stringMatching(message));
  });

  test.each([
    [' \n', 'the file is empty.'],
    ['{\n  "format": 1,\n}', 'line 2, column 14: the file has a comma before }, which JSON does not allow.'],
    ['{ // mine\n}', 'line 1, column 3: the file has a comment, which JSON does not allow.'],
    ['{ "format": 1\n  "rows": [] }', 'line 2, column 3: the file needs a comma before this.'],
    ['{ "rows": ["##"', 'line 1, column 16: the file ends before its brackets are closed.'],
    ['{ "name": "a", "name": "b" }', 'line 1, column 16: the file gives "name" twice in one object.'],
    ['{ “format”: 1 }', 'line 1, column 3: the file is not valid JSON at "“format”".'],
    ['['.repeat(900_000), 'line 1, column 17: the file nests more than 16 brackets deep.'],
    [' '.repeat(1_000_001), 'the file is larger than the limit of 1 MB.'],
    [JSON.stringify({ gravity: -1, ...GOOD }, null, 2), 'line 2, column 14: gravity must be at least 0, but is -1.'],
  ])('in the text: %#', (text, message) => {
    expect(complaint(() => readLevel(text))).toBe(message);
  });
});

test.each([
  ['robot-2', `is "robot-2", but a player's robot goes by that name`],
  ['cube-1', 'is "cube-1", but elements[1], which has no id, goes by that name'],
])('the id %s is refused, because something else already goes by it', (id, message) => {
  const elements = [
    { type: 'spawn', at: [2, 1.6] },
    { type: 'cube', at: [4, 2] },
    { type: 'cube', id, at: [6, 2] },
  ];
  expect(() => loadLevel({ format: 1, rows: ['########', '#......#', '#......#', '########'], elements })).toThrow(
    message,
  );
});

test('any tiles trace into closed loops of faces', () => {
  const row = fc.string({ unit: fc.constantFrom(...TILES.keys(), '.', '.', '.'), minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), (rows) => {
      const { faces } = loadLevel({ format: 1, rows: [...rows, '......', '......'], elements: [spawn(3, 1)] });
      for (const face of faces.all) {
        expect(faces.all[face.after]).toMatchObject({ from: face.to, before: face.id });
      }
    }),
  );
});
