// The lone player tries to finish a level with one robot, by any means. It can prove that there is a way, but not that
// there is none.

import { bodyOf, gunOf, type Input, type Level, MAX_SEATS, type Robot, startState } from '@throughline/sim';
import { Floors } from './floors.ts';
import { Search } from './search.ts';
import { inputsBetween, type Waypoint } from './timeline.ts';

/** Ticks with which the search finishes most puzzles for one robot. Where there is no route, that takes 10 to 50 s. */
export const LONE_TICKS = 250_000;

/**
 * An unlucky start can hold a search up for ever, so it is made in rounds, each twice as long as the last. The longest
 * bounds its memory.
 */
const ROUND_TICKS = { first: 80_000, most: 500_000 };

/** What each round adds to the seed: a large prime, so that nearby seeds share no rounds. */
const ROUND_SEEDS = 1_000_003;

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
  let [spent, escapes] = [0, 0];
  for (let round = 0; spent < ticks && !level.isSandbox; round++) {
    const search = new Search(level, (seed + round * ROUND_SEEDS) >>> 0, {
      isGoal: ({ solvedTick }) => solvedTick !== null,
    });
    for (const seat of unlikeSeats(level)) search.startFrom(startState(level, [seat]));
    const share = Math.min(ROUND_TICKS.first * 2 ** round, ROUND_TICKS.most, ticks - spent);
    for (let done = 0; done < share && search.found === null; done += REPORT_TICKS) {
      onProgress?.(spent + done);
      search.runUntil(Math.min(share, done + REPORT_TICKS));
    }
    [spent, escapes] = [spent + search.spent, escapes + search.escapes];
    if (search.found) return { route: routeTo(search.found), ticks: spent, escapes };
  }
  return { route: null, ticks: spent, escapes };
}

function routeTo(last: Waypoint): Route {
  const { seat } = last.state.robots[0] as Robot;
  return { seat, inputs: inputsBetween(null, last).map((inputs) => inputs[seat] as Input) };
}

/** The first seat with each gun and each floor to start on. */
function unlikeSeats(level: Level): number[] {
  const floors = new Floors(level);
  const starts = Array.from({ length: MAX_SEATS }, (_, seat) =>
    JSON.stringify([gunOf(level, seat), floors.under(bodyOf(startState(level, [seat]), seat))]),
  );
  return starts.flatMap((start, seat) => (starts.indexOf(start) === seat ? seat : []));
}
