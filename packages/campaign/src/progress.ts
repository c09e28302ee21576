// How a game moves through the chambers. A room and local play follow the same rules.

import type { State } from '@throughline/sim';
import type { Chamber, Playable } from './chamber.ts';
import { CHAMBERS, CO_OP_CHAMBERS } from './chambers/index.ts';
import type { Par } from './par.ts';
import { SANDBOXES } from './sandboxes/index.ts';

/** The time and the portals that it took to solve a chamber. */
export type Score = Par;

/** Where a new room starts. */
export const FIRST_CO_OP_CHAMBER = CO_OP_CHAMBERS[0] as Chamber;

/** What a room can vote for. */
export const ROOM_PLAYABLES: readonly Playable[] = [...CO_OP_CHAMBERS, ...SANDBOXES];

export function playableInRoom(id: string | undefined): Playable | undefined {
  return ROOM_PLAYABLES.find((playable) => playable.id === id);
}

/** The next chamber, or undefined after the last. Solo chambers come first, so none follows a co-op chamber. */
export function chamberAfter(chamber: Chamber): Chamber | undefined {
  return CHAMBERS[CHAMBERS.indexOf(chamber) + 1];
}

/** Null while the chamber is unsolved. */
export function scoreOf({
  startTick,
  solvedTick,
  shots,
}: Pick<State, 'startTick' | 'solvedTick' | 'shots'>): Score | null {
  return solvedTick === null ? null : { ticks: solvedTick - startTick, portals: shots };
}
