// How a game moves through the chambers. A room and local play follow the same rules.

import type { Chamber, Playable } from './chamber.ts';
import { CHAMBERS, CHAPTERS, CO_OP_CHAMBERS } from './chambers/index.ts';
import { SANDBOXES } from './sandboxes/index.ts';

/** Where a new room starts. */
export const FIRST_CO_OP_CHAMBER = CO_OP_CHAMBERS[0] as Chamber;

/** What a room can vote for. */
export const ROOM_PLAYABLES: readonly Playable[] = [...CO_OP_CHAMBERS, ...SANDBOXES];

/** Any of the game's own levels. A room plays solo chambers only if it was opened on one, for a ranked run. */
export function playableInRoom(id: string | undefined): Playable | undefined {
  return CHAMBERS.find((chamber) => chamber.id === id) ?? SANDBOXES.find((sandbox) => sandbox.id === id);
}

/** The chamber that the ending follows. */
export const FINALE = CHAPTERS.findLast(({ isAfterEnding }) => !isAfterEnding)?.chambers.at(-1) as Chamber;

/** The next chamber of those that a game offers (by default, a room), or undefined after the last. */
export function chamberAfter(chamber: Chamber, offered: readonly Playable[] = CO_OP_CHAMBERS): Chamber | undefined {
  return CHAMBERS.slice(CHAMBERS.indexOf(chamber) + 1).find((next) => offered.includes(next));
}
