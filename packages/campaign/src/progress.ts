// How a game moves through the chambers. A room and solo play follow the same rules.

import { type State, TICK_RATE } from '@throughline/sim';
import type { Chamber } from './chamber.ts';
import { CHAMBERS } from './chambers/index.ts';

/** Ticks between solving a chamber and the next: long enough to read the time and cheer. */
const CELEBRATION_TICKS = 2.5 * TICK_RATE;

/** Counts from 0, and goes round again after the last. */
export function chamberAt(place: number): Chamber {
  return CHAMBERS[place % CHAMBERS.length] as Chamber;
}

/** Whether the last chamber has been solved. The game then stays there until the players start again. */
export function isFinished(chamber: number, { solvedTick }: Pick<State, 'solvedTick'>): boolean {
  return solvedTick !== null && chamber === CHAMBERS.length - 1;
}

export function isNextChamberDue(chamber: number, state: State): boolean {
  return state.solvedTick !== null && !isFinished(chamber, state) && state.tick >= state.solvedTick + CELEBRATION_TICKS;
}
