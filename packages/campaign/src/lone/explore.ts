// The lone player tries to finish a level with one robot, by any means. It can prove that there is a way, but not that
// there is none.

import { bodyOf, gunOf, type Input, type Level, MAX_SEATS, startState } from '@throughline/sim';
import { Floors } from './floors.ts';
import { Search } from './search.ts';
import { inputsBetween } from './timeline.ts';

/** Ticks with which the search finishes most puzzles for one robot. Where there is no route, that takes about 20 s. */
export const LONE_TICKS = 250_000;

/** Ticks between two reports of progress. */
const REPORT_TICKS = 2000;

export interface SearchBudget {
  readonly seed: number;
  /** Ticks of simulation, over all tries. Other work counts as the ticks that would take as long. */
  readonly ticks: number;
}

/** A way to the exit, from the start of a level with one robot in `seat`. */
export interface Route {
  readonly seat: number;
  readonly inputs: readonly Input[];
}

export interface Exploration {
  readonly route: Route | null;
  /** The ticks used: fewer than the budget if a route was found. */
  readonly ticks: number;
  /** Times that a body left the world, which is a fault in the simulation. */
  readonly escapes: number;
}

export function exploreAlone(
  level: Level,
  { seed, ticks }: SearchBudget,
  onProgress?: (ticks: number) => void,
): Exploration {
  if (ticks === 0 || level.isSandbox) return { route: null, ticks: 0, escapes: 0 };
  const search = new Search(level, seed, { isGoal: ({ solvedTick }) => solvedTick !== null });
  for (const seat of unlikeSeats(level)) search.startFrom(startState(level, [seat]));
  for (let done = 0; done < ticks && search.found === null; done += REPORT_TICKS) {
    onProgress?.(done);
    search.runUntil(Math.min(ticks, done + REPORT_TICKS));
  }
  const { found, spent, escapes } = search;
  const seat = found?.state.robots[0]?.seat ?? 0;
  const route = found && { seat, inputs: inputsBetween(null, found).map((inputs) => inputs[seat] as Input) };
  return { route, ticks: spent, escapes };
}

/** The first seat with each gun and each floor to start on. */
function unlikeSeats(level: Level): number[] {
  const floors = new Floors(level);
  const starts = Array.from({ length: MAX_SEATS }, (_, seat) =>
    JSON.stringify([gunOf(level, seat), floors.under(bodyOf(startState(level, [seat]), seat))]),
  );
  return starts.flatMap((start, seat) => (starts.indexOf(start) === seat ? seat : []));
}
