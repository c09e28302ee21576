import { type Level, type LevelFile, type State, TICK_RATE } from '@throughline/sim';

/** The time and the portals that it took to solve a level. */
export interface Score {
  readonly ticks: number;
  /** Portals fired, by all seats together. */
  readonly portals: number;
}

/** Null while the level is unsolved. */
export function scoreOf({
  startTick,
  solvedTick,
  shots,
}: Pick<State, 'startTick' | 'solvedTick' | 'shots'>): Score | null {
  return solvedTick === null ? null : { ticks: solvedTick - startTick, portals: shots };
}

/** The score that a level's file sets for players to match, if any. */
export function parOf({ level }: { readonly level: Level }): Score | undefined {
  const { par } = level.file;
  return par && { ticks: Math.round(par.seconds * TICK_RATE), portals: par.portals };
}

/**
 * Whoever knows the solution never misses or looks around. So par is 1.5 times the solution's time, plus three seconds
 * for a person to get started.
 */
const MARGIN = { factor: 1.5, seconds: 3 };

/** The `par` for a level whose solution has this score. */
export function parFrom({ ticks, portals }: Score): NonNullable<LevelFile['par']> {
  return { seconds: Math.ceil((MARGIN.factor * ticks) / TICK_RATE + MARGIN.seconds), portals };
}
