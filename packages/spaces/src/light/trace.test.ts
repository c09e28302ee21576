import {
  castRay,
  distance,
  IDENTITY,
  isOpen,
  isSolidAt,
  loadLevel,
  sceneOf,
  startState,
  sub,
  unit,
  vec,
  WHITE,
} from '@throughline/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { growSpaceTree, layOutMap, occluderOfPortal, traceLight } from '../index.ts';
import { cornersOf, sidesOf, valueAt } from '../polygon.ts';

const hall = (width, height) => [
  '#'.repeat(width),
  ...Array(height - 2).fill(`#${'.'.repeat(width - 2)}#`),
  '#'.repeat(width),
];
const end = (x, y, facing, width = 2) => ({ at: [x, y], facing, width });

function build(rows, ...pairs) {
  const elements = [{ type: 'spawn', at: [2, 1.6] }, ...pairs.map((pair) => ({ type: 'pair', ...pair }))];
  const level = loadLevel({ format: 1, rows, elements });
  const portals = sceneOf(level, startState(level, [])).portals.filter(isOpen);
  const walls = level.faces.all.map(({ from, to }) => ({ from, to, soak: 0, portal: null }));
  const start = { toLight: IDENTITY, colour: WHITE, hours: 0, depth: 0 };
  const trace = (beams) => traceLight(beams, start, 4, () => [...walls, ...portals.map(occluderOfPortal)]);
  return { grid: level.grid, portals, trace };
}

const covering = (patches, point) =>
  patches.filter(({ outline }) => sidesOf(outline).every((side) => valueAt(side, point) > 0));

test('a lamp lights, once each, just the points that a ray from it reaches', () => {
  const { grid, trace } = build([
    '############',
    '#..........#',
    '#..##...d..#',
    '#...#......#',
    '#......#b..#',
    '#..........#',
    '############',
  ]);
  // The offsets keep the points off the lines between patches.
  const point = (offset) =>
    fc.tuple(fc.nat(99), fc.nat(49)).map(([x, y]) => vec(1 + x / 10 + offset, 1 + y / 10 + offset ** 2));
  fc.assert(
    fc.property(point(0.0417), point(0.0831), (lamp, probe) => {
      fc.pre(!isSolidAt(grid, lamp) && !isSolidAt(grid, probe) && lamp.y % 1 > 0.02);
      const beams = [vec(1, 0), vec(0, 1), vec(-1, 0), vec(0, -1)].map((normal) => ({
        from: lamp,
        normal,
        width: 0,
        slopes: [-1, 1],
        reach: 20,
      }));
      const hit = castRay(
        grid,
        [],
        { from: lamp, direction: unit(sub(probe, lamp)), reach: distance(lamp, probe) },
        () => true,
      );
      expect(covering(trace(beams), probe).length).toBe(hit ? 0 : 1);
    }),
    { seed: 16, numRuns: Number(process.env.RUNS ?? 100) },
  );
});

test.each([
  // The beam falls at a slope of 1 in 4, on the left half of a portal in the floor.
  ['turned', end(1, 6, 0), {}, vec(5, 6.5), vec(5, 7.5)],
  ['mirrored', end(19, 6, 180), {}, vec(15, 6.5), vec(15, 7.5)],
  ['scaled', end(1, 6, 0, 4), {}, vec(5, 5.2), vec(5, 7.2)],
  ['filtered', end(1, 6, 0), { filter: ['red'], hours: 3 }, vec(5, 6.5), vec(5, 7.5)],
])('a sunbeam comes out of a portal %s', (name, b, rules, lit, unlit) => {
  const { trace, portals } = build(hall(20, 12), { a: end(10, 1, 90), b, ...rules });
  const patches = trace([{ from: vec(8, 9), normal: vec(0, -1), width: 1, slopes: [-0.25, -0.25], reach: 30 }]);
  const beyond = patches.filter(({ passage }) => passage.depth === 1);
  // An unmirrored pair keeps left on the left, which in the right wall is the other way up.
  const flipped = (point) => (b.facing === 180 && !portals[0].link.flips ? vec(point.x, 12 - point.y) : point);
  expect(covering(beyond, flipped(lit))).toHaveLength(1);
  expect(covering(beyond, flipped(unlit))).toEqual([]);
  expect(beyond[0].passage).toMatchObject(
    name === 'filtered' ? { colour: 0b110, hours: 3 } : { colour: WHITE, hours: 0 },
  );
});

test('the light map is the same size in a huge level as in a large one, with a chart for each far place in view', () => {
  const layoutIn = (width, height) => {
    const { grid, portals } = build(hall(width, height), { a: end(10, 1, 90), b: end(width - 10, 1, 90) });
    const outline = cornersOf({ left: -4, bottom: -6, right: 30, top: 14 });
    const tree = growSpaceTree(grid, portals, {
      outline,
      maxDepth: 8,
      pixelsPerMetre: 32,
      maxNodes: 256,
      opening: () => 1,
    });
    const { charts, chartOf, ...size } = layOutMap(grid, [tree], 8);
    expect(chartOf.get(tree.children[0]).box.left).toBeGreaterThan(width - 24);
    return { ...size, charts: charts.length };
  };
  expect(layoutIn(300, 100)).toEqual({ ...layoutIn(80, 30), charts: 2 });
});
