import { cross, sub, type Vec, vec } from '../maths/vec.ts';

const BLOCKS = {
  '#': 'panel',
  X: 'metal',
  G: 'glass',
  '=': 'grating',
  '^': 'bouncy',
  '~': 'ice',
  '>': 'beltRight',
  '<': 'beltLeft',
  ')': 'grainRight',
  '(': 'grainLeft',
} as const;

/** The letters of the tiles that are whole squares. */
export const BLOCK_LETTERS = Object.keys(BLOCKS) as (keyof typeof BLOCKS)[];

export type Material = (typeof BLOCKS)[keyof typeof BLOCKS];

/** A solid tile. Only panels take portals, and only grating lets a shot through. */
export interface Tile {
  readonly material: Material;
  /** Counter-clockwise, in a unit square whose origin is the tile's bottom-left corner. */
  readonly corners: readonly Vec[];
}

const [SW, SE, NE, NW] = [vec(0, 0), vec(1, 0), vec(1, 1), vec(0, 1)];
const SQUARE = [SW, SE, NE, NW];
const METAL: Tile = { material: 'metal', corners: SQUARE };

/** Each character of a level's rows; air is null. A slope is solid on the side where its letter has its bowl. */
export const TILES: ReadonlyMap<string, Tile | null> = new Map<string, Tile | null>([
  ['.', null],
  ...Object.entries(BLOCKS).map(([letter, material]): [string, Tile] => [letter, { material, corners: SQUARE }]),
  ...Object.entries({ b: [SW, SE, NW], d: [SW, SE, NE], p: [SW, NE, NW], q: [SE, NE, NW] }).flatMap(
    ([letter, corners]): [string, Tile][] => [
      [letter, { material: 'panel', corners }],
      [letter.toUpperCase(), { material: 'metal', corners }],
    ],
  ),
]);

/** Whether light gets through a tile: a laser's beam, and the view. */
export const isSeeThrough = ({ material }: Tile): boolean => material === 'glass' || material === 'grating';

/** Whether a tile stops shots, bridges and wind. */
export const isAirtight = ({ material }: Tile): boolean => material !== 'grating';

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Row by row, from the bottom. */
  readonly tiles: readonly (Tile | null)[];
}

/** Expects rows that have been checked: of one length, and of known characters. */
export function gridOf(rows: readonly string[]): Grid {
  const tiles = rows.toReversed().flatMap((row) => Array.from(row, (character) => TILES.get(character) ?? null));
  return { width: tiles.length / rows.length, height: rows.length, tiles };
}

/** Everything outside the rows is metal. */
export function tileAt(grid: Grid, column: number, row: number): Tile | null {
  if (!(column >= 0 && row >= 0 && column < grid.width && row < grid.height)) return METAL;
  return grid.tiles[row * grid.width + column] ?? null;
}

/** A tile's sides, each running counter-clockwise. */
export function sidesOf(tile: Tile): [from: Vec, to: Vec][] {
  return tile.corners.map((from, index) => [from, tile.corners[(index + 1) % tile.corners.length] as Vec]);
}

export function isSolidAt(grid: Grid, point: Vec): boolean {
  const column = Math.floor(point.x);
  const row = Math.floor(point.y);
  const tile = tileAt(grid, column, row);
  if (tile === null || tile.corners === SQUARE) return tile !== null;
  const local = sub(point, vec(column, row));
  return sidesOf(tile).every(([from, to]) => cross(sub(to, from), sub(local, from)) >= 0);
}
