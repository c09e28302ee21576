// Bots send a chamber's solution from a script. Predicting as a page does would cost more than the server spends on them.

import { type Chamber, CO_OP_CHAMBERS, Pilot } from '@throughline/campaign';
import { IDLE, type Input, startState, step, TICK_RATE } from '@throughline/sim';

/** Ticks by which inputs are sent early. A script can't correct itself, so one late input may spoil a solution. */
export const AHEAD_TICKS = 24;

/** Ticks for which a script stands still, while the news of the restart is under way. */
const WAIT_TICKS = 3 * AHEAD_TICKS;

/** Far longer than any solution. */
const MAX_TICKS = 300 * TICK_RATE;

export interface Script {
  /** The chamber's id. */
  readonly id: string;
  /** Both seats' inputs for each tick after a restart, up to the solve. */
  readonly ticks: readonly (readonly Input[])[];
}

export function scriptOf(chamber: Chamber): Script {
  const pilots = [0, 1].map((seat) => new Pilot(chamber, seat));
  const ticks: Input[][] = [];
  let state = step(chamber.level, startState(chamber.level, [0, 1]), [], [{ type: 'restart' }]);
  while (state.solvedTick === null) {
    if (ticks.length > MAX_TICKS) throw new Error(`The solution of ${chamber.id} does not solve it.`);
    const inputs = pilots.map((pilot) => (ticks.length < WAIT_TICKS ? IDLE : pilot.next(state)));
    ticks.push(inputs);
    state = step(chamber.level, state, inputs, []);
  }
  return { id: chamber.id, ticks };
}

/** The scripts of so many chambers, evenly spread over the campaign. */
export const spreadOfScripts = (count: number): Script[] =>
  Array.from({ length: count }, (_, at) =>
    scriptOf(CO_OP_CHAMBERS[Math.floor(((at + 0.5) * CO_OP_CHAMBERS.length) / count)] as Chamber),
  );
