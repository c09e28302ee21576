import { boundsOf, isSolidAt, loadLevel, overlaps, THEME_IDS, vec } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { loadTheme } from '../themes/registry.ts';
import { bare } from '../themes/shared/bare.ts';
import { planAtlas } from './atlas.ts';
import { boxOf } from './dressing.ts';
import { roomOf } from './room.ts';

const hall = (width, height) => [
  '#'.repeat(width + 2),
  ...Array(height).fill(`#${'.'.repeat(width)}#`),
  '#'.repeat(width + 2),
];
const levelOf = (rows, fields) =>
  loadLevel({ format: 1, rows, elements: [{ type: 'spawn', at: [2, 1.6] }], ...fields });

const ODD_LEVELS = {
  tiny: levelOf(hall(2, 2)),
  long: levelOf(hall(1198, 5)),
  tall: levelOf(hall(7, 400)),
  wide: levelOf(hall(30, 13)),
  'without walls': levelOf(Array(6).fill('........'), { sky: true }),
  jumbled: levelOf(['XGG=X....X', '#p..qX.b.X', '#....G...~', '#...d^>..(', '#XXX##XXXX'], { sky: true }),
};

/** The relative luminance of WCAG, which is what is left of a colour in greyscale. */
function luminanceOf(colour) {
  const linear = (shift) => ((((colour >> shift) & 255) / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}
const contrastOf = (pale, dark) => (luminanceOf(pale) + 0.05) / (luminanceOf(dark) + 0.05);

describe.each(THEME_IDS)('%s', (id) => {
  test('a wall that takes portals stands out from metal, from the ground and from the back wall', async () => {
    const { panel, metal, rock, wall } = (await loadTheme(id)).colours;
    expect(contrastOf(panel, metal)).toBeGreaterThan(7);
    expect(contrastOf(panel, rock)).toBeGreaterThan(10);
    expect(contrastOf(panel, wall)).toBeGreaterThan(2);
    expect(contrastOf(wall, rock)).toBeGreaterThan(2);
  });

  test('odd levels have their windows in the air and land over their heads, and fit any GPU at any zoom', async () => {
    const theme = await loadTheme(id);
    for (const [name, level] of Object.entries(ODD_LEVELS)) {
      const { room, width, height } = planAtlas(level, theme, 110);
      expect(Math.max(width, height), name).toBeLessThanOrEqual(4096);
      expect(
        room.windows.flat().filter((corner) => isSolidAt(level.grid, corner)),
        name,
      ).toEqual([]);
      expect(room.skyline.heightAt(2), name).toBeGreaterThanOrEqual(level.grid.height);
    }
  });
});

const greenhouse = await loadTheme('greenhouse');

test('a new block leaves the far side of the room as it was', () => {
  const rows = hall(40, 9);
  const edited = rows.with(-2, `${rows.at(-2).slice(0, 34)}X${rows.at(-2).slice(35)}`);
  const [before, after] = [rows, edited].map((some) =>
    roomOf(levelOf(some), greenhouse).decals.air.filter(({ place }) => place.e < 28),
  );
  expect(before.length).toBeGreaterThan(15);
  expect(new Set(after)).toEqual(new Set(before));
});

test('the back wall gives way round a ledge in the open, and stays under a skylight', () => {
  const isOutdoors = (rows, x, y) =>
    roomOf(levelOf(rows, { sky: true }), greenhouse).outdoors.some(({ box }) =>
      overlaps(box, boundsOf([vec(x, y), vec(x + 0.1, y + 0.1)])),
    );
  const yard = ['#........#', '#...XX...#', '#........#', '#........#', '##########'];
  const skylit = yard.with(0, '##GG######');
  expect([isOutdoors(yard, 4.5, 2.5), isOutdoors(skylit, 2.5, 4.5), isOutdoors(skylit, 2.5, 2.5)]).toEqual([
    true,
    true,
    false,
  ]);
});

test('a hull covers the rooms from below, and lies behind a low portal wall however far out', async () => {
  const rows = [...Array(18).fill(`X${'.'.repeat(20)}X`), `#${'.'.repeat(20)}X`, 'X'.repeat(22)];
  const level = levelOf(rows);
  const { depthAt } = roomOf(level, await loadTheme('orbit')).skyline;
  const [under, left, right] = [11, -60, 80].map((x) => level.grid.height - depthAt(x));
  expect({ under, left, right }).toEqual({ under: -1, left: 0, right: 7.5 });
  expect(roomOf(level, greenhouse).skyline.depthAt).toBeNull();
});

test('a lamp takes no window or ceiling lamp away, and a dark level has none', () => {
  const lightsIn = (fields) => {
    const { windows, lamps } = roomOf(levelOf(hall(30, 9), fields), greenhouse);
    return [windows.length, lamps.length];
  };
  const elements = [
    { type: 'spawn', at: [2, 1.6] },
    { type: 'lamp', at: [9, 5] },
  ];
  expect(lightsIn({})).not.toContain(0);
  expect(lightsIn({ elements })).toEqual(lightsIn({}));
  expect(lightsIn({ dark: true })).toEqual([0, 0]);
});

test('no prop stands on a plate', () => {
  const plates = Array.from({ length: 10 }, (_, index) => ({ type: 'plate', at: [3 + 4 * index, 1] }));
  const level = levelOf(hall(42, 9), { elements: [{ type: 'spawn', at: [2, 1.6] }, ...plates] });
  const props = roomOf(level, greenhouse)
    .decals.air.map(boxOf)
    .filter(({ bottom }) => bottom < 1.1);
  expect(props.length).toBeGreaterThan(0);
  expect(props.filter(({ left, right }) => plates.some(({ at: [x] }) => left < x + 1 && right > x - 1))).toEqual([]);
});

test('no prop stands on a built-in portal', () => {
  const pairs = [4, 12, 20, 28, 36].map((x) => ({
    type: 'pair',
    a: { at: [x, 1], facing: 90, width: 4 },
    b: { at: [x + 4, 1], facing: 90, width: 4 },
  }));
  const propsWith = (elements) =>
    roomOf(levelOf(hall(42, 9), { elements: [{ type: 'spawn', at: [2, 1.6] }, ...elements] }), greenhouse)
      .decals.air.map(boxOf)
      .filter(({ bottom, left }) => bottom < 1.1 && left > 2 && left < 40);
  expect(propsWith([]).length).toBeGreaterThan(0);
  expect(propsWith(pairs)).toEqual([]);
});

test('a hall has a few windows, in rows, and none behind an element', () => {
  const windowsWith = (elements) =>
    roomOf(levelOf(hall(24, 13), { elements: [{ type: 'spawn', at: [2, 1.6] }, ...elements] }), greenhouse).windows.map(
      boundsOf,
    );
  const windows = windowsWith([]);
  const middles = windows.map(({ left, bottom, right, top }) => [(left + right) / 2, (bottom + top) / 2]);
  expect(windows.length).toBeGreaterThan(2);
  expect(windows.length).toBeLessThan(6);
  expect(new Set(middles.map(([, y]) => y.toFixed(1))).size).toBeLessThanOrEqual(2);
  const moved = windowsWith(middles.map((at) => ({ type: 'button', at })));
  expect(moved.filter((box) => middles.some(([x, y]) => overlaps(box, boundsOf([vec(x, y)]))))).toEqual([]);
});

test('a place with no windows or props still dresses a room', () => {
  const { windows, lamps, decals } = roomOf(ODD_LEVELS.wide, bare(greenhouse));
  expect(windows).toEqual([]);
  expect(decals.air).toHaveLength(lamps.length);
});
