import { type Box, boundsOf, type Grid, tileAt, type Vec, vec } from '@throughline/sim';

/** Metres of wall that are kept round the air: its painted facing, and a little more for a finger that lands behind it. */
const WALL = 0.6;

/** Metres kept in view behind any wall, where the HUD goes, and behind one that takes portals, for the view through it. */
const BEHIND = { wall: vec(3, 1.9), portalWall: vec(4, 3) };

const NEIGHBOURS = [vec(1, 0), vec(-1, 0), vec(0, 1), vec(0, -1)];

interface Extent {
  /** The box round a level's air and the walls that face it. The rock beyond has nothing to touch. */
  readonly interior: Box;
  /** The same with room for the HUD, and for views through portals on the sides that can have them. */
  readonly framed: Box;
}

const known = new WeakMap<Grid, Extent>();

export function extentOf(grid: Grid): Extent {
  const extent = known.get(grid) ?? measure(grid);
  known.set(grid, extent);
  return extent;
}

function measure(grid: Grid): Extent {
  let [interior, framed]: Vec[][] = [[], []];
  const grown = (corners: readonly Vec[] = [], ...points: Vec[]): Vec[] => {
    const { left, bottom, right, top } = boundsOf([...corners, ...points]);
    return [vec(left, bottom), vec(right, top)];
  };
  for (const [index, tile] of grid.tiles.entries()) {
    // A slope leaves half of its square open.
    if (tile?.corners.length === 4) continue;
    const [x, y] = [index % grid.width, Math.floor(index / grid.width)];
    const past = (way: Vec, by: Vec): Vec => vec(x + 0.5 + way.x * (0.5 + by.x), y + 0.5 + way.y * (0.5 + by.y));
    const takesPortals = (way: Vec): boolean =>
      [tile, tileAt(grid, x + way.x, y + way.y)].some((wall) => wall?.material === 'panel');
    interior = grown(interior, ...NEIGHBOURS.map((way) => past(way, vec(WALL, WALL))));
    framed = grown(framed, ...NEIGHBOURS.map((way) => past(way, takesPortals(way) ? BEHIND.portalWall : BEHIND.wall)));
  }
  // The editor can fill a level with rock.
  const boxOf = (corners: Vec[] = []): Box =>
    boundsOf(corners.length > 0 ? corners : [vec(0, 0), vec(grid.width, grid.height)]);
  return { interior: boxOf(interior), framed: boxOf(framed) };
}
