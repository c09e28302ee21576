import type { Room } from '@colyseus/core';
import { type Authority, freeSeatsAmong, type ListedRoom } from '@throughline/netcode';
import type { Logger } from 'pino';
import type { LobbyState } from './lobby-state.ts';
import type { Vacancies } from './vacancies.ts';

/** Milliseconds between looks at a lobby for something that the list should know. */
const LOOK_MS = 250;

export type Entry = Omit<ListedRoom, 'code'>;

/** A public room's Colyseus metadata. */
export interface Listing extends Pick<Vacancies, 'company'> {
  readonly entry: Entry;
}

/** Keeps a room's listing in step with its lobby, from now on. Call it in `onCreate`, before the room can be found. */
export function keepListed(
  room: Room<{ state: LobbyState }>,
  game: Authority,
  vacancies: Vacancies,
  log: Logger,
): void {
  let listed: string | null = null;
  const look = (): void => {
    const { state } = room;
    const listing: Listing | null = state.isPublic ? { entry: entryOf(state, game), company: vacancies.company } : null;
    const text = JSON.stringify(listing);
    if (text === listed) return;
    listed = text;
    room.setMatchmaking({ private: listing === null, metadata: listing }).catch((err: unknown) => {
      log.warn({ err }, 'Could not update the room list');
      listed = null;
    });
  };
  look();
  room.clock.setInterval(look, LOOK_MS);
}

function entryOf(lobby: LobbyState, { level }: Authority): Entry {
  const { chamber, watchers, hasPassword, isLocked } = lobby;
  const people = [...lobby.players.values()].filter(({ isSecond }) => !isSecond).sort((a, b) => a.seat - b.seat);
  // A seat that is only being held is not free, but nobody is there to be met.
  const players = people.filter(({ isConnected }) => isConnected).map(({ name }) => name);
  const freeSeats = freeSeatsAmong(people);
  return { chamber, name: level.file.name, players, freeSeats, watchers, hasPassword, isLocked };
}
