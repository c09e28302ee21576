import { type Faces, traceFaces } from './faces.ts';
import { SURFACES } from './surfaces.ts';
import { type Grid, gridOf } from './tiles.ts';

/** All that follows from a level's rows. */
export interface Terrain {
  readonly grid: Grid;
  readonly faces: Faces;
  /** Whether any tile is bouncy, slippery or a belt. If none is, the surface lookups are skipped. */
  readonly hasSurfaces: boolean;
}

/** Expects rows that have been checked. */
export function terrainOf(rows: readonly string[]): Terrain {
  const grid = gridOf(rows);
  return { grid, faces: traceFaces(grid), hasSurfaces: grid.tiles.some((tile) => tile && tile.material in SURFACES) };
}
