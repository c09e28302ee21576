// A portal's view (its wedge) shows only over solid tiles. Drawing solid, then wedges, then air does that with no mask.

import {
  addTimes,
  type Box,
  type Grid,
  isSeeThrough,
  isSolidAt,
  type Mouth,
  platformDepthOf,
  sub,
  type Tile,
  tileAt,
  times,
  unit,
  type Vec,
  vec,
} from '@throughline/sim';
import { type HalfPlane, lineThrough } from './polygon.ts';

/** A box of tiles, or the half of one slope that `cuts` keeps. */
export interface RoomPiece {
  readonly box: Box;
  readonly cuts: readonly HalfPlane[];
}

/** Glass and grating are seen through, so they count as air. */
const isRock = (tile: Tile | null): tile is Tile => tile !== null && !isSeeThrough(tile);

/** Divides a level, and `margin` tiles round it, into a few pieces of solid and of air. */
export function roomPieces(grid: Grid, margin: number): { solid: RoomPiece[]; air: RoomPiece[] } {
  const isWhole = (tile: Tile | null): boolean => isRock(tile) && tile.corners.length === 4;
  const solid = mergeTiles(grid, margin, isWhole);
  const air = mergeTiles(grid, 0, (tile) => !isRock(tile));
  for (const [index, tile] of grid.tiles.entries()) {
    if (!isRock(tile) || isWhole(tile)) continue;
    const [left, bottom] = [index % grid.width, Math.floor(index / grid.width)];
    const box = { left, bottom, right: left + 1, top: bottom + 1 };
    const centroid = tile.corners.reduce((sum, corner) => addTimes(sum, corner, 1 / 3), vec(0, 0));
    const [middle, inward] = [vec(left + 0.5, bottom + 0.5), unit(sub(centroid, vec(0.5, 0.5)))];
    solid.push({ box, cuts: [lineThrough(middle, inward)] });
    air.push({ box, cuts: [lineThrough(middle, times(inward, -1))] });
  }
  return { solid, air };
}

/** Finds each row's runs, and grows a run upward for as long as the row above has the very same one. */
function mergeTiles(grid: Grid, margin: number, includes: (tile: Tile | null) => boolean): RoomPiece[] {
  const boxes: { left: number; bottom: number; right: number; top: number }[] = [];
  const latestAt = new Map<number, (typeof boxes)[number]>();
  for (let row = -margin; row < grid.height + margin; row++) {
    for (let left = -margin, right = left; left < grid.width + margin; left = ++right) {
      while (right < grid.width + margin && includes(tileAt(grid, right, row))) right++;
      if (right === left) continue;
      const below = latestAt.get(left);
      if (below?.right === right && below.top === row) below.top++;
      else
        latestAt.set(left, boxes[boxes.push({ left, bottom: row, right, top: row + 1 }) - 1] as (typeof boxes)[number]);
    }
  }
  return boxes.map((box) => ({ box, cuts: [] }));
}

/** Metres between samples of a wall. A wedge fades toward its end, so this need not be exact. */
const PROBE_STEP = 0.25;

/** The share of a platform's depth that a view may take up. */
const INTO_PLATFORM = 0.8;

/** Metres of solid behind the middle of a mouth, or Infinity if there is no air beyond it. */
export function wallThickness(grid: Grid, mouth: Mouth): number {
  if (mouth.slab) return INTO_PLATFORM * platformDepthOf(mouth);
  const isInside = ({ x, y }: Vec): boolean => x >= 0 && y >= 0 && x <= grid.width && y <= grid.height;
  for (let depth = 0; ; depth += PROBE_STEP) {
    const point = addTimes(mouth.at, mouth.normal, -depth - PROBE_STEP / 2);
    if (!isInside(point)) return Infinity;
    if (!isSolidAt(grid, point)) return Math.max(depth, PROBE_STEP);
  }
}
