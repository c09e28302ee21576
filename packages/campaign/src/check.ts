import { type Chamber, playersOf, seatsOf } from './chamber.ts';
import { describeLoneRoute } from './lone/describe.ts';
import { exploreAlone, type SearchBudget } from './lone/explore.ts';
import { playSolution } from './play.ts';

export interface ChamberReport {
  readonly id: string;
  readonly name: string;
  readonly players: number;
  readonly solved: boolean;
  /** Ticks until the chamber was solved, or the solution got stuck. */
  readonly ticks: number;
  /** Whether one robot finished, by its part of the solution or by search. True for a working solo chamber. */
  readonly reachedExitAlone: boolean;
  /** What is wrong with the chamber, each worded to follow its name. */
  readonly faults: readonly string[];
}

/** Plays a chamber's solution, and if it is meant for two, tries to finish it with one robot. */
export function checkChamber(chamber: Chamber, searchBudget: SearchBudget): ChamberReport {
  const { state, events, stuck } = playSolution(chamber);
  const [players, solved] = [playersOf(chamber), state.solvedTick !== null];
  const loneWay = players > 1 ? findLoneWay(chamber, searchBudget) : null;
  const faults = [
    solved ? [] : `is not solved: ${stuck.join('; ')}`,
    events.some(({ type }) => type === 'escape') ? 'lets a body leave the world' : [],
    loneWay === null ? [] : `can be finished alone, by ${loneWay}`,
  ].flat();
  const reachedExitAlone = players > 1 ? loneWay !== null : solved;
  return {
    id: chamber.id,
    name: chamber.level.file.name,
    players,
    solved,
    ticks: state.tick,
    reachedExitAlone,
    faults,
  };
}

function findLoneWay(chamber: Chamber, searchBudget: SearchBudget): string | null {
  const seat = seatsOf(chamber).find((one) => playSolution(chamber, { seats: [one] }).state.solvedTick !== null);
  if (seat !== undefined) return `the part for seat ${seat}`;
  const { route } = exploreAlone(chamber.level, searchBudget);
  if (route === null) return null;
  return `the lone player in seat ${route.seat}: ${describeLoneRoute(chamber.level, route).join('; ')}`;
}
