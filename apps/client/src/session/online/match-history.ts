// The replays of rooms that this browser played in. A private room's replays are listed nowhere else.

import { isChamber, type Playable } from '@throughline/campaign';
import { type ListedReplay, type Lobby, listedReplaySchema, tookPart } from '@throughline/netcode';
import { type State, TICK_RATE } from '@throughline/sim';
import * as z from 'zod';
import { StoredItem } from '../../lib/storage.ts';

/** Matches that are remembered: the whole campaign, a few times over. */
const MAX_MATCHES = 100;

/** Ticks between saves of a running match's length. */
const SAVE_TICKS = 5 * TICK_RATE;

const fieldsSchema = z.object({ matches: z.array(z.unknown()).catch([]) });

/** Each match is parsed by itself, so that one bad entry doesn't lose the rest. */
const stored = new StoredItem('throughline.matches', {
  version: 1,
  parse: (fields) => ({
    matches: fieldsSchema.parse(fields).matches.flatMap((match) => listedReplaySchema.safeParse(match).data ?? []),
  }),
});

/** Newest first. */
export const roomMatches = (): ListedReplay[] => stored.read().matches;

/** If storage refuses, the room's menu still has the link. */
const save = (matches: readonly ListedReplay[]): void => void stored.write({ matches: matches.slice(0, MAX_MATCHES) });

/** Removes a match from this browser's list. The server keeps the replay itself. */
export const forgetMatch = (id: string): void => save(roomMatches().filter((match) => match.id !== id));

/** Saves one room's matches to the list as they are played. */
export class MatchHistory {
  private last: ListedReplay | null = null;
  private shots = 0;

  /**
   * Takes the confirmed state. A match is saved from its first portal or its solve, since the server doesn't keep an
   * idle one.
   */
  update(
    { replayId: id, replayStart, players }: Lobby,
    playing: Playable,
    { tick, shots, solvedTick }: Pick<State, 'tick' | 'shots' | 'solvedTick'>,
  ): void {
    const [ticks, solved] = [(solvedTick ?? tick) - replayStart, solvedTick !== null];
    const last = this.last?.id === id ? this.last : null;
    // A replay may begin in mid-chamber, with portals already counted.
    const isNewShot = shots > 0 && shots !== this.shots;
    this.shots = shots;
    // The lobby names a new match a moment before its state comes.
    if (id === '' || ticks <= 0) return;
    if (last ? last.solved || (!solved && ticks < last.ticks + SAVE_TICKS) : !isNewShot && !solved) return;
    const known = roomMatches();
    const earlier = known.find((match) => match.id === id);
    const names = Object.values(players).flatMap((player) => (tookPart(player, solvedTick) ? player.name : []));
    this.last = {
      id,
      name: playing.level.file.name,
      chamber: isChamber(playing) ? playing.id : null,
      players: [...new Set([...(earlier?.players ?? []), ...names])],
      ticks,
      date: earlier?.date ?? new Date(Date.now() - (1000 * (tick - replayStart)) / TICK_RATE).toISOString(),
      solved,
      complete: solved,
    };
    save([this.last, ...known.filter((match) => match !== earlier)]);
  }
}
