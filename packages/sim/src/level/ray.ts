import { add, addTimes, cross, dot, leftOf, type Segment, sub, times, unit, type Vec, vec } from '../maths/vec.ts';
import { type Grid, sidesOf, type Tile, tileAt } from './tiles.ts';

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
  for (const wall of barriers) hit = nearer(hit, hitSide(ray, wall.from, wall.to, null));
  return hit;
}

/** Visits the tiles under the ray in order, so the cost follows the ray's length and not the level's size. */
function firstTileHit(grid: Grid, ray: Ray, stops: (tile: Tile) => boolean): Hit | null {
  const { from, direction } = ray;
  let [column, row] = [Math.floor(from.x), Math.floor(from.y)];
  const distanceToLeave = (cell: number, start: number, rate: number): number =>
    rate === 0 ? Infinity : (cell + (rate > 0 ? 1 : 0) - start) / rate;

  while (column >= -1 && row >= -1 && column <= grid.width && row <= grid.height) {
    const tile = tileAt(grid, column, row);
    if (tile !== null && stops(tile)) {
      const origin = vec(column, row);
      const hits = sidesOf(tile).map(([a, b]) => hitSide(ray, add(origin, a), add(origin, b), tile));
      const hit = hits.reduce(nearer);
      if (hit !== null) return hit;
    }
    const [across, up] = [distanceToLeave(column, from.x, direction.x), distanceToLeave(row, from.y, direction.y)];
    if (!(Math.min(across, up) < ray.reach)) break;
    if (across < up) column += Math.sign(direction.x);
    else row += Math.sign(direction.y);
  }
  return null;
}

/** Where a ray goes into a convex shape, whose corners run counter-clockwise. From inside it hits nothing. */
export function hitShape(ray: Ray, corners: readonly Vec[]): Hit | null {
  return corners.map((to, index) => hitSide(ray, corners.at(index - 1) as Vec, to, null)).reduce(nearer);
}

function hitSide(ray: Ray, from: Vec, to: Vec, tile: Tile | null): Hit | null {
  const run = sub(to, from);
  const normal = times(leftOf(unit(run)), -1);
  if (dot(ray.direction, normal) >= 0) return null;
  const [offset, slant] = [sub(from, ray.from), cross(ray.direction, run)];
  const [distance, share] = [cross(offset, run) / slant, cross(offset, ray.direction) / slant];
  if (distance < -SEAM || distance > ray.reach || share < -SEAM || share > 1 + SEAM) return null;
  return { distance, point: addTimes(ray.from, ray.direction, distance), normal, tile };
}

function nearer(a: Hit | null, b: Hit | null): Hit | null {
  return a === null || (b !== null && b.distance < a.distance) ? b : a;
}
