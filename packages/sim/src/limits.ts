/** What a level may hold. Anything larger is refused before any work is spent on it. */
export const LIMITS = {
  fileBytes: 1_000_000,
  /** Levels of brackets in a file. A valid one needs five. */
  nesting: 16,
  tilesOnASide: 1200,
  tiles: 100_000,
  movingBodies: 100,
  elements: 500,
  /** Lasers, light bridges and wind tunnels. Each is traced through the level on every tick. */
  emitters: 24,
} as const;

/** Robots in one chamber. */
export const MAX_SEATS = 4;
