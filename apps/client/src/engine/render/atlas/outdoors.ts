// Where a level meets the open air: the tiles that are under the sky, and the line of the land over the rest.

import { isSeeThrough, type Level, TILES, type Tile, tileAt } from '@throughline/sim';
import { type RoomPiece, roomPieces } from '@throughline/spaces';
import { scatter, steps } from '../themes/shared/random.ts';
import type { Theme } from '../themes/shared/theme.ts';

/** Metres of ground over a room, and beside it. */
const COVER = 2;

/** Metres across each straight stretch of the skyline. */
export const STRETCH = { slopes: 2, steps: 4 };

/** Metres that the land falls for each metre away from a room. */
const FALL = 0.55;

/** Metres by which the land over a level stands above the horizon on average, at most. More would hide the distance. */
const HILL = 3;

/** Where the land is measured for that average, as shares of the level's width. */
const SOUNDINGS = steps(0.1, 0.9, 0.2);

export const isRock = (tile: Tile | null): tile is Tile => tile !== null && !isSeeThrough(tile);
const isWholeRock = (tile: Tile | null): boolean => isRock(tile) && tile.corners.length === 4;

/**
 * The air that has no back wall. A row of air is outdoors if at least half of it lies under the sky, so the wall gives
 * way round a ledge in the open, but stays in a hall with a skylight.
 */
export function outdoorsOf({ grid, file }: Level): RoomPiece[] {
  if (!file.sky) return [];
  const { width, height } = grid;
  const tiles: (Tile | null)[] = Array(grid.tiles.length).fill(TILES.get('X'));
  let above = steps(1, width).map(() => true);
  for (let row = height - 1; row >= 0; row--) {
    const open = above.map(() => false);
    for (let left = 0, right = 0; left < width; left = ++right) {
      while (!isWholeRock(tileAt(grid, right, row))) right++;
      if (2 * above.slice(left, right).filter(Boolean).length < right - left) continue;
      open.fill(true, left, right);
      for (let column = left; column < right; column++) tiles[row * width + column] = tileAt(grid, column, row);
    }
    above = open;
  }
  return roomPieces({ ...grid, tiles }, 0).air;
}

export interface Skyline {
  /** The height of the land, at any x. It is straight between multiples of its `STRETCH`, or level if it goes in steps. */
  heightAt(x: number): number;
  /** The same for the underside of land that floats, measured down from the top of the level. */
  readonly depthAt: ((x: number) => number) | null;
  /** The height of the open country, where the distant layers stand. */
  readonly horizon: number;
}

/** Metres of a floating hull either side of the level's middle, at the least. */
const LEAST_HULL = 2.5;

/** What a skyline depends on in a level, seen upright or upside down. */
interface Profile {
  readonly height: number;
  readonly sky: boolean;
  /** The top of the highest air in each column. */
  readonly roofs: readonly number[];
  /** The height of the land to the left and to the right. */
  readonly plains: readonly [number, number];
}

function profileOf(level: Level, land: Theme['land'], isUpright: boolean): Profile {
  const { grid, file } = level;
  const { height } = grid;
  const turned = (y: number): number => (isUpright ? y : height - y);
  const roofOf = (column: number): number => {
    let top = height;
    while (top > 0 && isWholeRock(tileAt(grid, column, Math.floor(turned(top - 0.5))))) top--;
    return top === 0 ? -Infinity : top;
  };
  const least = land.floats ? height / 2 + LEAST_HULL : 0.55 * height;
  // It is above every portal in a side wall, so that the views have dark ground behind them.
  const plainOf = (way: 1 | -1): number =>
    portalEndsOf(level, way).reduce((most, y) => Math.max(most, turned(y) + 1), least);
  const roofs = steps(0, grid.width - 1).map(roofOf);
  return { height, sky: isUpright && file.sky, roofs, plains: [plainOf(1), plainOf(-1)] };
}

export function skylineOf(level: Level, outdoors: readonly RoomPiece[], land: Theme['land'], seed: number): Skyline {
  const upright = profileOf(level, land, true);
  const { height, plains } = upright;
  const floors = outdoors.map(({ box }) => box.bottom).filter((bottom) => bottom < height - 4);
  const heightAt = outlineOf(upright, land, seed);
  const meanHeight = SOUNDINGS.reduce((sum, share) => sum + heightAt(share * level.grid.width), 0) / SOUNDINGS.length;
  const country = Math.max(Math.max(...plains) - 1.5, meanHeight - HILL);
  return {
    heightAt,
    depthAt: land.floats ? outlineOf(profileOf(level, land, false), land, seed) : null,
    horizon: floors.reduce((least, floor) => Math.min(least, floor), Math.min(country, height - 3)),
  };
}

function outlineOf({ height, sky, roofs, plains }: Profile, land: Theme['land'], seed: number): (x: number) => number {
  const reach = COVER + STRETCH[land.shape] / (land.shape === 'steps' ? 2 : 1);
  const known = new Map<number, number>();
  const measure = (x: number): number => {
    const plain = plains[x < roofs.length / 2 ? 0 : 1] + land.roughness * scatter(x, 0, seed);
    const gapTo = (column: number): number => Math.max(0, Math.abs(column + 0.5 - x) + 0.5 - reach);
    const cover = roofs.reduce((most, roof, column) => Math.max(most, roof + COVER - FALL * gapTo(column)), plain);
    // A skylight lies flush with the ground.
    const isByOpening = sky && roofs.some((roof, column) => roof === height && gapTo(column) === 0);
    return isByOpening ? height : Math.min(cover, height + (sky ? 0 : 1) + Math.max(0, plain - height));
  };
  return (x) => {
    const measured = known.get(x) ?? measure(x);
    known.set(x, measured);
    return measured;
  };
}

/** The heights between which portals can lie in the walls that face one way along x. */
function portalEndsOf({ faces, file }: Level, way: 1 | -1): number[] {
  const walls = faces.all.filter(({ facing }) => facing === (way > 0 ? 0 : 4));
  const panels = walls.flatMap(({ from, tangent, surfaces }) =>
    surfaces
      .filter(({ material }) => material === 'panel')
      .flatMap((span) => [span.from, span.to].map((along) => from.y + tangent.y * along)),
  );
  const builtIn = file.elements
    .flatMap((element) => (element.type === 'pair' ? [element.a, element.b] : []))
    .filter(({ facing }) => facing % 180 !== 90)
    .flatMap(({ at }) => [at[1] - 1, at[1] + 1]);
  return [...panels, ...builtIn];
}
