import type { Room } from '@colyseus/core';
import { type Authority, freeSeatsAmong, type ListedRoom } from '@throughline/netcode';
import type { LobbyState } from './lobby-state.ts';
import type { RoomParts } from './parts.ts';

/** Milliseconds between checks of the lobby for a change that the room list must show. */
const POLL_MS = 250;

export type ListingEntry = Omit<ListedRoom, 'code'>;

/** A public room's Colyseus metadata. */
export interface Listing {
  /** For quick match: see `QuickMatchSeats`. */
  readonly expectedPlayers: number;
  readonly entry: ListingEntry;
}

/**
 * Keeps a room's listing in step with its lobby, while the room ticks. Call it in `onCreate`, before the room can be
 * found. The function that it returns says whether the listing has caught up.
 */
export function keepListed(room: Room, { lobby, game, quickMatchSeats, log }: RoomParts): () => boolean {
  let listed: string | null = null;
  let writes = 0;
  const listingNow = (): Listing | null =>
    lobby.isPublic ? { entry: entryOf(lobby, game), expectedPlayers: quickMatchSeats.expectedPlayers } : null;
  const update = async (): Promise<void> => {
    const listing = listingNow();
    const text = JSON.stringify(listing);
    if (text === listed) return;
    listed = text;
    writes++;
    await room.setMatchmaking({ private: listing === null, metadata: listing }).catch((err: unknown) => {
      log.warn({ err }, 'Could not update the room list');
      listed = null;
    });
    writes--;
  };
  void update();
  room.clock.setInterval(update, POLL_MS);
  return () => writes === 0 && listed === JSON.stringify(listingNow());
}

export function entryOf(lobby: LobbyState, { level }: Authority): ListingEntry {
  const { chamber, watchers, hasPassword, isLocked } = lobby;
  const people = [...lobby.players.values()].filter(({ isSecond }) => !isSecond).sort((a, b) => a.seat - b.seat);
  // A seat that is only being held is not free, but its player is not listed.
  const players = people.filter(({ isConnected }) => isConnected).map(({ name }) => name);
  const freeSeats = freeSeatsAmong(people);
  return { chamber, name: level.file.name, players, freeSeats, watchers, hasPassword, isLocked };
}
