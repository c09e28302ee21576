import { type Box, boundsOf, type Grid, vec } from '@throughline/sim';

/** Metres of wall that are kept round the air: its painted facing, and a little more for a finger that lands behind it. */
const WALL = 0.6;

const known = new WeakMap<Grid, Box>();

/** The box round a level's air and the walls that face it. The rock beyond has nothing to see or to touch. */
export function interiorOf(grid: Grid): Box {
  const box = known.get(grid) ?? measure(grid);
  known.set(grid, box);
  return box;
}

function measure({ width, height, tiles }: Grid): Box {
  let box = { left: width, bottom: height, right: 0, top: 0 };
  for (const [index, tile] of tiles.entries()) {
    // A slope leaves half of its square open.
    if (tile?.corners.length === 4) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    box = {
      left: Math.min(box.left, x),
      bottom: Math.min(box.bottom, y),
      right: Math.max(box.right, x + 1),
      top: Math.max(box.top, y + 1),
    };
  }
  return boundsOf([vec(box.left - WALL, box.bottom - WALL), vec(box.right + WALL, box.top + WALL)]);
}
