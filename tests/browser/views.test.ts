// The nested views, on real pixels. Each expected place is worked out here by hand, not by the code under test.

import { expect, test } from 'vitest';
import { openStudio } from '../support/studio.ts';

const room = (width, height) => [
  '#'.repeat(width + 2),
  ...Array(height).fill(`#${'.'.repeat(width)}#`),
  '#'.repeat(width + 2),
];
const end = (x, y, facing, width = 2) => ({ at: [x, y], facing, width });
const levelOf = (rows, ...pairs) => ({
  rows,
  elements: [
    { type: 'spawn', at: [2, 1.6] },
    { type: 'cube', at: [2, 4] },
    ...pairs.map(([a, b, rules]) => ({ type: 'pair', a, b, ...rules })),
  ],
});

/** The cube's id, and a place for it where no portal can show it. */
const [MARKER, AWAY] = [5, { position: { x: 500, y: 500 } }];

/** Shadows, and the light that comes through a portal, rightly change pixels far from what a test of place looks at. */
const EVEN_LIGHT = { quality: 'off' };

/** The pixels that change when the marker is put at (x, y). */
async function markerPixels(studio, level, x, y) {
  await studio.load(level, EVEN_LIGHT);
  await studio.settle();
  await studio.shoot('without', { [MARKER]: AWAY });
  await studio.shoot('with', { [MARKER]: { position: { x, y } } });
  return studio.changes('without', 'with');
}

/** Checks that the marker fills a box, and that there is nothing of it for three pixels round. */
function expectMarker({ points, pixel }, [left, right], [bottom, top]) {
  const [slack, clear] = [1.5 * pixel, 3 * pixel];
  const near = points.filter(
    ({ x, y }) => x > left - clear && x < right + clear && y > bottom - clear && y < top + clear,
  );
  const [xs, ys] = [near.map(({ x }) => x), near.map(({ y }) => y)];
  const found = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  for (const [side, place] of [left, right, bottom, top].entries())
    expect(Math.abs(found[side] - place)).toBeLessThan(slack + 0.5 * pixel);
}

const span = (middle, size = 0.8) => [middle - size / 2, middle + size / 2];

test('a marker appears where it should, in turned, mirrored, scaled and nested views, and nowhere else', async () => {
  const studio = await openStudio();
  const hall = room(18, 10);
  // It is 2 m in front of the right wall's portal, and 0.5 m above its middle.
  const turned = await markerPixels(studio, levelOf(hall, [end(10, 1, 90), end(19, 8, 180)]), 17, 8.5);
  expectMarker(turned, span(17), span(8.5));
  expectMarker(turned, span(9.5), span(-1));
  expect(turned.points.length * turned.pixel ** 2).toBeLessThan(2 * 0.9 ** 2);
  expectMarker(
    await markerPixels(studio, levelOf(hall, [end(19, 3, 180), end(19, 8, 180)]), 17, 8.5),
    span(21),
    span(3.5),
  );
  expectMarker(
    await markerPixels(studio, levelOf(hall, [end(10, 1, 90, 1), end(19, 8, 180)]), 17, 8.5),
    span(9.75, 0.4),
    span(0, 0.4),
  );

  // In a corridor 4 m long, copy n is 4n m on. Its eye is 1.8 m before the mouth, and the screen's edge is its horizon.
  const corridor = await markerPixels(studio, levelOf(room(4, 8), [end(1, 2, 0), end(5, 2, 180)]), 3, 2);
  const { right: edge } = await studio.page.evaluate(() => window.studio.stage.shown.camera.box);
  const divisor = (behind) => 1 + behind / (1.8 + edge - 5);
  for (const depth of [1, 2, 5]) {
    const [near, far] = span(4 * depth - 2);
    expectMarker(
      corridor,
      [near, far].map((behind) => 3.2 + (1.8 + behind) / divisor(behind)),
      span(2, 0.8 / divisor(near)),
    );
  }
  expect(studio.complaints).toEqual([]);
});

test('nothing leaks outside a wedge, and a corridor is at least 16 rooms deep', async () => {
  const studio = await openStudio();
  const shootAs = async (name, ...pairs) => {
    await studio.load(levelOf(room(18, 10), ...pairs), EVEN_LIGHT);
    const depth = await studio.settle();
    await studio.shoot(name);
    return depth;
  };
  await shootAs('open', [end(10, 1, 90), end(19, 8, 180)]);
  await studio.shoot('closed', {}, { portals: [] });
  const { points, pixel } = await studio.changes('closed', 'open', 2);
  // A mouth's glow and caps reach a little way round it, and its edge lines lie on the wedge's sides.
  const isExplained = (behind, aside) =>
    (behind > 0 && Math.abs(aside) < 1 + behind / 1.8 + 0.07 + pixel) ||
    (Math.abs(behind) < 1.25 && Math.abs(aside) < 1.5);
  expect(points.length).toBeGreaterThan(10_000);
  expect(points.filter(({ x, y }) => !isExplained(1 - y, x - 10) && !isExplained(x - 19, y - 8))).toEqual([]);
  expect(await shootAs('corridor', [end(1, 2, 0), end(19, 2, 180)])).toBeGreaterThanOrEqual(16);
});

/** A robot a millimetre short of the first end, and the same robot a millimetre past the second. */
const CROSSINGS = [
  {
    name: 'corridor',
    pair: [end(19, 2, 180), end(1, 2, 0)],
    before: [18.999, 1.605],
    after: [1.001, 1.605],
    changes: {},
  },
  {
    name: 'floor to wall',
    pair: [end(10, 1, 90), end(1, 8, 0)],
    before: [10, 1.001],
    after: [1.001, 8],
    changes: { angle: Math.PI / 2 },
  },
  {
    name: 'mirror',
    pair: [end(19, 3, 180), end(19, 8, 180)],
    before: [18.999, 3],
    after: [18.999, 8],
    changes: { mirrored: true },
  },
  {
    name: 'shrinking',
    pair: [end(19, 3, 180, 4), end(10, 11, 270)],
    before: [18.999, 3],
    after: [10, 10.999],
    changes: { scale: 0.5, angle: -Math.PI / 2 },
  },
  {
    name: 'filter and hours',
    pair: [end(19, 3, 180), end(19, 8, 180), { filter: ['red'], hours: 7 }],
    before: [18.999, 3],
    after: [18.999, 8],
    changes: { mirrored: true, colour: 0b110, hourShift: 7 },
    // The robot is meant to change: it is tinted, and gains a tag. Nothing further from it than these metres may.
    ownReach: 1.6,
  },
];

test.each([
  ['chamber', 0.001],
  ['follow', 0.001],
  ['carried', 0.02],
])('with the %s camera, a crossing changes under %d of the pixels', async (camera, most) => {
  const studio = await openStudio();
  for (const { name, pair, before, after, changes, ownReach = 0 } of CROSSINGS) {
    const at = ([x, y], more) => ({ 0: { position: { x, y }, ...more } });
    await studio.load(levelOf(room(18, 10), pair, [end(5, 11, 270), end(15, 1, 90)]), {
      robots: [0],
      playing: true,
      camera,
    });
    await studio.settle(at(before));
    await studio.shoot('before', at(before));
    await studio.shoot('after', at(after, { ...changes, crossings: 1, lastPortal: 12 }));
    const { points, share } = await studio.changes('before', 'after');
    const others = points.filter(({ x, y }) =>
      [before, after].every((at) => Math.hypot(x - at[0], y - at[1]) >= ownReach),
    );
    expect((share * others.length) / Math.max(1, points.length), name).toBeLessThan(most);
  }
});

test('a corner of a huge level is as sharp as the same corner of a small one', async () => {
  const studio = await openStudio();
  const corner = ['#....GG..', '#....==..', '#........', '#.......X', '#####XXXX'];
  for (const [name, width, height] of [
    ['small', 60, 40],
    ['huge', 300, 200],
  ]) {
    // A room's windows depend on the whole of it, so both levels have the same room, in more or less rock.
    const rows = [...Array(height - 26).fill(''), ...room(44, 24)].map((row) => row.padEnd(width, 'X'));
    rows.splice(
      -corner.length,
      corner.length,
      ...corner.map((row, index) => row + rows.at(index - corner.length).slice(row.length)),
    );
    const { elements } = levelOf(rows, [end(1, 7, 0), end(14, 1, 90)]);
    const sign = { type: 'sign', at: [12, 6], text: 'Fine print', size: 0.4 };
    await studio.load(
      { rows, elements: [...elements, sign] },
      { robots: [0], playing: true, camera: 'follow', ...EVEN_LIGHT },
    );
    await studio.settle();
    await studio.shoot(name);
  }
  expect((await studio.changes('small', 'huge', 32)).share).toBeLessThan(0.002);
  expect(studio.complaints).toEqual([]);
});

test('the picture comes back whole after the WebGL context is lost', async () => {
  const studio = await openStudio();
  await studio.load(levelOf(room(18, 10), [end(1, 2, 0), end(19, 2, 180)]));
  await studio.settle();
  await studio.shoot('before');
  await studio.page.evaluate(async () => {
    const { gl } = window.studio;
    const next = (name) =>
      new Promise((resolve) => gl.canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
    const loser = gl.getExtension('WEBGL_lose_context');
    await Promise.all([next('webglcontextlost'), loser.loseContext()]);
    window.studio.shoot('lost');
    await Promise.all([next('webglcontextrestored'), loser.restoreContext()]);
  });
  await studio.shoot('after');
  expect((await studio.changes('before', 'lost')).share).toBeGreaterThan(0.2);
  expect((await studio.changes('before', 'after', 0)).share).toBe(0);
  expect(studio.complaints).toEqual([]);
});
