import { type State, step, TICK_RATE } from '@throughline/sim';
import { type Chamber, seatsOf } from '../chamber.ts';
import { Pilot } from '../pilot.ts';
import type { TickInputs } from './timeline.ts';

/** The pilots stop once this many ticks pass in which neither meets a goal. */
const PATIENCE = 10 * TICK_RATE;

/**
 * Plays a chamber's solution from any state, for as far as it goes. A search for two robots starts from all along it,
 * which saves it from having to solve the chamber first.
 */
export function followSolution(chamber: Chamber, start: State): { inputs: TickInputs[]; states: State[] } {
  const pilots = seatsOf(chamber).map((seat) => new Pilot(chamber, seat));
  const [inputs, states]: [TickInputs[], State[]] = [[], []];
  let [state, goals, lastProgress] = [start, 0, 0];
  while (state.solvedTick === null && inputs.length < lastProgress + PATIENCE) {
    inputs.push(pilots.map((pilot) => pilot.next(state)));
    state = step(chamber.level, state, inputs.at(-1) as TickInputs);
    states.push(state);
    const met = pilots.reduce((sum, { goalsMet }) => sum + goalsMet, 0);
    if (met !== goals) [goals, lastProgress] = [met, inputs.length];
  }
  return { inputs: inputs.slice(0, lastProgress + 2 * TICK_RATE), states };
}
