// Public rooms are listed through Colyseus's matchmaker, which knows those of every process.

import { matchMaker, type Room } from '@colyseus/core';
import { type Authority, freeSeatsAmong, type ListedRoom, ROOM_TYPE } from '@throughline/netcode';
import type { Logger } from 'pino';
import type { LobbyState } from './lobby-state.ts';

const MAX_LISTED = 100;

/** Milliseconds between looks at a lobby for something that the list should know. */
const LOOK_MS = 250;

type Entry = Omit<ListedRoom, 'code'>;

/** Keeps a room's listing in step with its lobby for as long as the room lives. Expects it to start private. */
export function keepListed(room: Room<{ state: LobbyState }>, game: Authority, log: Logger): void {
  let listed: string | null = JSON.stringify(null);
  room.clock.setInterval(() => {
    const entry = room.state.isPublic ? entryOf(room.state, game) : null;
    const text = JSON.stringify(entry);
    if (text === listed) return;
    listed = text;
    room.setMatchmaking({ private: entry === null, metadata: entry }).catch((err: unknown) => {
      log.warn({ err }, 'Could not update the room list');
      listed = null;
    });
  }, LOOK_MS);
}

/** The public rooms that have a player, most watched first. */
export async function listRooms(): Promise<ListedRoom[]> {
  const rooms = await matchMaker.query({ name: ROOM_TYPE, private: false });
  return rooms
    .flatMap(({ roomId, metadata }): ListedRoom[] =>
      metadata?.players.length > 0 ? [{ code: roomId, ...metadata }] : [],
    )
    .sort((a, b) => b.watchers - a.watchers || a.code.localeCompare(b.code))
    .slice(0, MAX_LISTED);
}

function entryOf({ chamber, players: seated, watchers }: LobbyState, { level }: Authority): Entry {
  const people = [...seated.values()].filter(({ isSecond }) => !isSecond).sort((a, b) => a.seat - b.seat);
  const players = people.map(({ name }) => name);
  return { chamber, name: level.file.name, players, freeSeats: freeSeatsAmong(people), watchers };
}
