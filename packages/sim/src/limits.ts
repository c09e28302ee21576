/** What a level may hold. Anything larger is refused before any work is spent on it. */
export const LIMITS = {
  fileBytes: 1_000_000,
  /** Levels of brackets in a file. A valid one needs seven. */
  nesting: 16,
  tilesOnASide: 1200,
  tiles: 100_000,
  movingBodies: 100,
  elements: 500,
  /** Lasers, light bridges and wind tunnels. Each is traced through the level on every tick. */
  emitters: 24,
  /** Of game time, in an inputs file or a run. An hour is longer than any chamber, and a typo should not run for a day. */
  runSeconds: 3600,
  /** Of game time. Checking a solution plays all of it. */
  solutionSeconds: 600,
  /** For all seats together. They take about half of what a share link holds. */
  solutionSteps: 4000,
  hints: 3,
} as const;

/** Robots in one chamber. */
export const MAX_SEATS = 4;
