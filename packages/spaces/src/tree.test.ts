import { boundsOf, IDENTITY, isOpen, isSolidAt, loadLevel, mapPoint, sceneOf, startState, vec } from '@throughline/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acrossPortals, growSpaceTree, MeshWriter, pointSeenAt, roomPieces, VERTEX } from './index.ts';
import { cornersOf, valueAt } from './polygon.ts';

const HALL = ['#'.repeat(20), ...Array(10).fill(`#${'.'.repeat(18)}#`), '#'.repeat(20)];
const SCREEN = { left: -10, bottom: -6, right: 30, top: 18 };
const end = (x, y, facing, width = 2) => ({ at: [x, y], facing, width });

function grow(ends, { others = [], rows = HALL, maxNodes = 256, maxDepth = 32, tint, clear } = {}) {
  const pairs = ends.map(([a, b]) => ({ type: 'pair', a, b, tint }));
  const level = loadLevel({ format: 1, rows, elements: [{ type: 'spawn', at: [3, 1.6] }, ...pairs, ...others] });
  const portals = sceneOf(level, startState(level, [])).portals.filter(isOpen);
  return {
    grid: level.grid,
    portals,
    tree: growSpaceTree(level.grid, portals, {
      outline: cornersOf(SCREEN),
      clear: clear && cornersOf(clear),
      maxDepth,
      pixelsPerMetre: 32,
      maxNodes,
      opening: () => 1,
    }),
  };
}

const nodesOf = (node) => [node, ...node.children.flatMap(nodesOf)];
const depthOf = (tree) => Math.max(...nodesOf(tree).map(({ depth }) => depth));
const FRAME = { u: 0, v: 0, width: 1, height: 1 };
const square = (x, y, size) => ({
  frame: FRAME,
  place: { ...IDENTITY, a: size, d: size, e: x, f: y },
  tint: 0xffffff,
  alpha: 1,
  cuts: [],
});

/** Where on the screen the corners of these sprites are drawn, in every node. */
function drawn(tree, things) {
  const writer = new MeshWriter();
  const atmosphere = { sky: [], shades: { legible: new Uint32Array(4) }, presence: () => 1 };
  writer.write(
    tree,
    { land: [], solid: [], overWedges: [], air: [], things, labels: [] },
    { atmosphereOf: () => atmosphere, toMap: () => IDENTITY },
  );
  expect(Math.max(-1, ...new Set(writer.indices.subarray(0, writer.indexCount)))).toBe(writer.vertexCount - 1);
  return Array.from({ length: writer.vertexCount }, (_, index) => writer.vertices.subarray(index * VERTEX.words)).map(
    ([x, y, w]) => vec(x / w, y / w),
  );
}

const isNear = (x, y) => (point) => Math.hypot(point.x - x, point.y - y) < 0.02;

test.each([
  // The marker is 3 m in front of the right wall's portal and 0.5 m above its middle.
  ['turned', end(10, 1, 90), [9.5, -2]],
  ['mirrored', end(19, 3, 180), [22, 3.5]],
  ['scaled', end(10, 1, 90, 1), [9.75, -0.5]],
])('a %s view shows a marker where walking through would put it', (_, other, [x, y]) => {
  const { tree } = grow([[other, end(19, 8, 180)]]);
  const corners = drawn(tree, [square(16, 8.5, 0.01)]);
  expect(corners.filter(isNear(16, 8.5))).toHaveLength(4);
  expect(corners.filter(isNear(x, y))).toHaveLength(4);
});

test('a loop vanishes short of what covers the edge of the screen', () => {
  const lowest = (clear) => {
    const { tree } = grow([[end(10, 1, 90), end(10, 11, 270)]], { clear });
    return Math.min(...drawn(tree, [square(10, 6, 1)]).map(({ y }) => y));
  };
  expect(lowest(undefined)).toBeLessThan(-5);
  expect(lowest({ ...SCREEN, bottom: -4 })).toBeGreaterThan(-4);
});

test.each([
  ['corridor', [end(1, 2, 0), end(19, 2, 180)]],
  ['shaft', [end(10, 1, 90), end(10, 11, 270)]],
])('a %s repeats at least 16 times, and all of it stays on the screen', (_, pair) => {
  const { tree } = grow([pair]);
  expect(depthOf(tree)).toBeGreaterThanOrEqual(16);
  for (const { x, y } of drawn(tree, [square(10, 6, 10)])) {
    expect(x > SCREEN.left && x < SCREEN.right && y > SCREEN.bottom && y < SCREEN.top).toBe(true);
  }
});

test('nothing is drawn outside a wedge', () => {
  const { tree } = grow([[end(10, 1, 90), end(19, 8, 180)]]);
  const [floor] = tree.children.filter(({ via }) => via.facing === 2);
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 20 }), fc.integer({ min: 0, max: 12 }), (x, y) =>
      drawn(floor, [square(x, y, 5)]).every((at) => at.y < 1.001 && Math.abs(at.x - 10) < 1.001 + (1 - at.y) / 1.8),
    ),
  );
});

test('a wedge in a pillar ends where the pillar does', () => {
  const rows = HALL.map((row, index) => (index > 5 && index < 11 ? `${row.slice(0, 9)}##${row.slice(11)}` : row));
  const { tree } = grow([[end(9, 2, 180), end(5, 11, 270)]], { rows });
  const { outline, transform } = tree.children.find(({ via }) => via.facing === 4);
  expect(Math.max(...outline.map((corner) => mapPoint(transform, corner).x))).toBeCloseTo(11);
});

test('a small budget goes to the largest nodes', () => {
  const { tree } = grow([[end(1, 2, 0), end(19, 2, 180)]], { maxNodes: 5 });
  expect(nodesOf(tree).map(({ depth }) => depth)).toEqual([0, 1, 2, 1, 2]);
});

test('the view depth is a limit, and a pair’s tint deepens with each pass', () => {
  const { tree } = grow([[end(1, 2, 0), end(19, 2, 180)]], { maxDepth: 2, tint: '#ff8000' });
  expect(nodesOf(tree).map(({ tint }) => tint)).toEqual([0xffffff, 0xff8000, 0xff4000, 0xff8000, 0xff4000]);
});

test('a body half-way through is cut at the mouth, and the rest of it comes out of the other end', () => {
  const { tree, portals } = grow([[end(10, 1, 90), end(19, 8, 180)]]);
  const corners = drawn({ ...tree, children: [] }, acrossPortals([square(10, 1.1, 1)], vec(10, 1.1), 1, portals));
  const expected = [9.5, 10.5].flatMap((x) => [isNear(x, 1), isNear(x, 1.6)]);
  expected.push(...[7.5, 8.5].flatMap((y) => [isNear(19, y), isNear(18.6, y)]));
  expect(corners).toHaveLength(8);
  expect(expected.every((isThere) => corners.some(isThere))).toBe(true);
});

test('every point of a level is in exactly one piece, of the right kind', () => {
  const { grid } = loadLevel({
    format: 1,
    rows: ['#p..qX', '#....#', '.....#', '#b.#d#'],
    elements: [{ type: 'spawn', at: [2.5, 2] }],
  });
  const { solid, air } = roomPieces(grid, 1);
  for (let x = -0.87; x < 7; x += 0.25) {
    for (let y = -0.93; y < 5; y += 0.25) {
      const holds = ({ box, cuts }) =>
        x > box.left &&
        x < box.right &&
        y > box.bottom &&
        y < box.top &&
        cuts.every((cut) => valueAt(cut, vec(x, y)) > 0);
      expect([solid.filter(holds).length, air.filter(holds).length]).toEqual(
        isSolidAt(grid, vec(x, y)) ? [1, 0] : [0, 1],
      );
    }
  }
});

test('nothing in a loop, not even a view to the side, sticks out past its flanks', () => {
  const { tree, portals } = grow([
    [end(10, 1, 90), end(10, 11, 270)],
    [end(1, 6, 0), end(14, 1, 90)],
  ]);
  const nodes = nodesOf(tree.children.find(({ via }) => via.id === portals[0].id));
  const asides = nodes.flatMap(({ outline, transform }) =>
    outline.map((at) => Math.abs(mapPoint(transform, at).x - 10)),
  );
  expect(nodes.some(({ via }) => via.id !== portals[0].id)).toBe(true);
  expect(Math.max(...asides)).toBeCloseTo(5);
  expect(Math.max(...nodes.map(({ feathers }) => feathers.length))).toBe(4);
});

test.each([
  ['a corner', [end(1, 6, 0), end(12, 1, 90)], vec(12.2, 2.5)],
  ['a loop', [end(10, 1, 90), end(10, 11, 270)], vec(10.3, 9)],
])('pointing at any image of a point, through %s, points at that point', (_, ends, point) => {
  const { tree, grid } = grow([ends], { maxDepth: 3 });
  const images = drawn(tree, [square(point.x, point.y, 1e-4)]);
  expect(images.filter((image) => !isNear(point.x, point.y)(image)).length).toBeGreaterThan(0);
  expect(images.map((image) => pointSeenAt(tree, grid, image)).every(isNear(point.x, point.y))).toBe(true);
  expect(pointSeenAt(tree, grid, vec(25, 6))).toEqual(vec(25, 6));
});

test('the view through a portal on a platform is a strip within the platform, and is no loop', () => {
  const others = [{ type: 'platform', id: 'lift', at: [10, 5], to: [10, 8], width: 3, thickness: 2 }];
  const { tree } = grow([[{ ...end(10, 6, 90), on: 'lift' }, end(10, 11, 270)]], { others });
  const { outline, transform, perspective } = tree.children.find(({ via }) => via.slab);
  const shown = boundsOf(outline.map((corner) => mapPoint(transform, corner)));
  expect(Object.values(shown)).toEqual([9, 4.4, 11, 6].map((side) => expect.closeTo(side)));
  expect(perspective.divisor).toEqual({ x: 0, y: 0, offset: 1 });
});

test('a cube that rides on a platform is not cut by a portal underneath', () => {
  const others = [{ type: 'platform', id: 'lift', at: [10, 5], to: [10, 8] }];
  const { portals } = grow([[{ ...end(10, 4.75, 270), on: 'lift' }, end(1, 3, 0)]], { others });
  const cutsAt = (y) => acrossPortals([square(10, y, 0.8)], vec(10, y), 2.2, portals).map(({ cuts }) => cuts.length);
  expect([cutsAt(5.65), cutsAt(4.6)]).toEqual([[0], [1, 1]]);
});
