import type { Chamber } from './chamber.ts';
import { playSolution } from './play.ts';

/** What a chamber's own solution takes, for players to measure themselves against. */
export interface Par {
  readonly ticks: number;
  /** Portals fired, by all seats together. */
  readonly portals: number;
}

const known = new WeakMap<Chamber, Par>();

/** The first call for a chamber plays its whole solution, so ask only for the chambers that are on show. */
export function parOf(chamber: Chamber): Par {
  const par = known.get(chamber) ?? measure(chamber);
  known.set(chamber, par);
  return par;
}

function measure(chamber: Chamber): Par {
  const { state, stuck } = playSolution(chamber);
  if (state.solvedTick === null) throw new Error(`The solution of "${chamber.id}" fails: ${stuck.join('; ')}`);
  return { ticks: state.solvedTick, portals: state.shots };
}
