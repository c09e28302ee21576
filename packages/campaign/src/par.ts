import { startState, step, TICK_RATE } from '@throughline/sim';
import { type Chamber, seatsOf } from './chamber.ts';
import { Pilot } from './pilot.ts';

/** What a chamber's own solution takes, for players to measure themselves against. */
export interface Par {
  readonly ticks: number;
  /** Portals fired, by all seats together. */
  readonly portals: number;
}

const PATIENCE_TICKS = 120 * TICK_RATE;

const known = new WeakMap<Chamber, Par>();

/** The first call for a chamber plays its whole solution, so ask only for the chambers that are on show. */
export function parOf(chamber: Chamber): Par {
  const par = known.get(chamber) ?? measure(chamber);
  known.set(chamber, par);
  return par;
}

function measure(chamber: Chamber): Par {
  const pilots = seatsOf(chamber).map((seat) => new Pilot(chamber, seat));
  let [state, portals] = [startState(chamber.level, seatsOf(chamber)), 0];
  while (state.solvedTick === null) {
    if (state.tick > PATIENCE_TICKS) throw new Error(`The solution of "${chamber.id}" does not solve it`);
    state = step(
      chamber.level,
      state,
      pilots.map((pilot) => pilot.next(state)),
    );
    portals += state.events.filter((event) => event.type === 'shot' && event.refused === null).length;
  }
  return { ticks: state.solvedTick, portals };
}
