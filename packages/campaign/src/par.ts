import { TICK_RATE } from '@throughline/sim';
import type { Chamber } from './chamber.ts';
import { playSolution } from './play.ts';

/** What players measure themselves against: the solution's portals, and its time with a margin. */
export interface Par {
  readonly ticks: number;
  /** Portals fired, by all seats together. */
  readonly portals: number;
}

/**
 * A pilot never misses or looks around, and two of them move at once. So par is 1.5 times the solution's time,
 * plus three seconds for a person to get started.
 */
const MARGIN = { factor: 1.5, seconds: 3 };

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
  const seconds = Math.ceil((MARGIN.factor * state.solvedTick) / TICK_RATE + MARGIN.seconds);
  return { ticks: seconds * TICK_RATE, portals: state.shots };
}
