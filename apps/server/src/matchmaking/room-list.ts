// Public rooms are listed through Colyseus's matchmaker, which knows those of every process.

import { matchMaker, type Room } from '@colyseus/core';
import { type Authority, freeSeatsAmong, type ListedRoom, ROOM_TYPE } from '@throughline/netcode';
import type { Logger } from 'pino';
import type { LobbyState } from '../room/lobby-state.ts';
import type { Vacancies } from '../room/vacancies.ts';

export const NO_LIST = 'This server can’t reach its list of rooms; try again in a moment.';

const MAX_LISTED = 100;

/** Milliseconds between looks at a lobby for something that the list should know. */
const LOOK_MS = 250;

type Entry = Omit<ListedRoom, 'code'>;

/** A public room's Colyseus metadata. */
interface Listing extends Pick<Vacancies, 'company'> {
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

/** The public rooms that have a player: those that anyone can enter first, and then the most watched. */
export async function listRooms(): Promise<ListedRoom[]> {
  const isShut = ({ isLocked, hasPassword }: Entry): number => Number(isLocked || hasPassword);
  return (await publicRooms())
    .map(({ code, entry }) => ({ code, ...entry }))
    .filter(({ players }) => players.length > 0)
    .sort((a, b) => isShut(a) - isShut(b) || b.watchers - a.watchers || a.code.localeCompare(b.code))
    .slice(0, MAX_LISTED);
}

/** Codes for quick match. Someone who is alone can't play a chamber, so the emptiest come first. */
export async function roomsSeekingPlayers(): Promise<string[]> {
  return (await publicRooms())
    .filter(({ company }) => company > 0)
    .sort((a, b) => a.company - b.company)
    .map(({ code }) => code);
}

async function publicRooms(): Promise<(Listing & { readonly code: string })[]> {
  const rooms = await matchMaker.query({ name: ROOM_TYPE, private: false });
  return rooms.flatMap(({ roomId, metadata }) => (metadata?.entry ? { code: roomId, ...metadata } : []));
}

function entryOf(lobby: LobbyState, { level }: Authority): Entry {
  const { chamber, watchers, hasPassword, isLocked } = lobby;
  const people = [...lobby.players.values()].filter(({ isSecond }) => !isSecond).sort((a, b) => a.seat - b.seat);
  // A seat that is only being held is not free, but nobody is there to be met.
  const players = people.filter(({ isConnected }) => isConnected).map(({ name }) => name);
  const freeSeats = freeSeatsAmong(people);
  return { chamber, name: level.file.name, players, freeSeats, watchers, hasPassword, isLocked };
}
