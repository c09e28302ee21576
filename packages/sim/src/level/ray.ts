import { translated } from '../maths/polygon.ts';
import { addTimes, type Segment, unit, type Vec, vec } from '../maths/vec.ts';
import { spend } from '../work.ts';
import { type Grid, type Tile, tileAt } from './tiles.ts';

export interface Ray {
  readonly from: Vec;
  /** A unit vector. */
  readonly direction: Vec;
  /** Metres. May be Infinity: every ray ends at the level's edge. */
  readonly reach: number;
}

export interface Hit {
  readonly distance: number;
  readonly point: Vec;
  readonly normal: Vec;
  /** Null when a barrier, such as a door, was hit first. */
  readonly tile: Tile | null;
}

/** Metres of overlap between neighbouring sides, so that rounding never lets a ray slip between two. */
const SEAM = 1e-9;

/** The first thing in a ray's way: a barrier, or a tile that `stops` it. Portals are not followed. */
export function castRay(
  grid: Grid,
  barriers: readonly Segment[],
  ray: Ray,
  stops: (tile: Tile) => boolean,
): Hit | null {
  let hit = firstTileHit(grid, ray, stops);
  spend(barriers.length);
  for (const wall of barriers) hit = nearer(hit, hitSide(ray, wall.from, wall.to, null));
  return hit;
}

const distanceToLeave = (cell: number, start: number, rate: number): number =>
  rate === 0 ? Infinity : (cell + (rate > 0 ? 1 : 0) - start) / rate;

/** Visits the tiles under the ray in order, so the cost follows the ray's length and not the level's size. */
function firstTileHit(grid: Grid, ray: Ray, stops: (tile: Tile) => boolean): Hit | null {
  const { from, direction } = ray;
  let column = Math.floor(from.x);
  let row = Math.floor(from.y);
  while (column >= -1 && row >= -1 && column <= grid.width && row <= grid.height) {
    const tile = tileAt(grid, column, row);
    if (tile !== null && stops(tile)) {
      const origin = vec(column, row);
      const hit = hitShape(ray, translated(tile.corners, origin), tile);
      if (hit !== null) return hit;
    }
    spend(1);
    const across = distanceToLeave(column, from.x, direction.x);
    const up = distanceToLeave(row, from.y, direction.y);
    if (!(Math.min(across, up) < ray.reach)) break;
    if (across < up) column += Math.sign(direction.x);
    else row += Math.sign(direction.y);
  }
  return null;
}

/** Where a ray goes into a convex shape, whose corners run counter-clockwise. From inside it hits nothing. */
export function hitShape(ray: Ray, corners: readonly Vec[], tile: Tile | null = null): Hit | null {
  let hit: Hit | null = null;
  for (let side = 0; side < corners.length; side++) {
    hit = nearer(hit, hitSide(ray, corners[side] as Vec, corners[(side + 1) % corners.length] as Vec, tile));
  }
  return hit;
}

/** Written out, because most sides are missed, and a beam asks this of every barrier on every tick. */
function hitSide(ray: Ray, from: Vec, to: Vec, tile: Tile | null): Hit | null {
  const { direction } = ray;
  const runX = to.x - from.x;
  const runY = to.y - from.y;
  const slant = direction.x * runY - direction.y * runX;
  if (slant >= 0) return null;
  const offsetX = from.x - ray.from.x;
  const offsetY = from.y - ray.from.y;
  const distance = (offsetX * runY - offsetY * runX) / slant;
  const share = (offsetX * direction.y - offsetY * direction.x) / slant;
  if (distance < -SEAM || distance > ray.reach || share < -SEAM || share > 1 + SEAM) return null;
  return { distance, point: addTimes(ray.from, direction, distance), normal: unit(vec(runY, -runX)), tile };
}

function nearer(a: Hit | null, b: Hit | null): Hit | null {
  return a === null || (b !== null && b.distance < a.distance) ? b : a;
}
