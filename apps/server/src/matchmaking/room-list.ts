// Public rooms are listed through Colyseus's matchmaker, which knows those of every process.

import { matchMaker } from '@colyseus/core';
import { type ListedRoom, ROOM_TYPE } from '@throughline/netcode';
import type { Listing, ListingEntry } from '../room/listing.ts';

const MAX_LISTED = 100;

/** The public rooms that have a player: those that anyone can enter first, and then the most watched. */
export async function listRooms(): Promise<ListedRoom[]> {
  const isShut = ({ isLocked, hasPassword }: ListingEntry): number => Number(isLocked || hasPassword);
  return (await publicRooms())
    .map(({ code, entry }) => ({ code, ...entry }))
    .filter(({ players }) => players.length > 0)
    .sort((a, b) => isShut(a) - isShut(b) || b.watchers - a.watchers || a.code.localeCompare(b.code))
    .slice(0, MAX_LISTED);
}

/** Codes for quick match. Someone who is alone can't play a chamber, so the emptiest come first. */
export async function roomsSeekingPlayers(): Promise<string[]> {
  return (await publicRooms())
    .filter(({ expectedPlayers }) => expectedPlayers > 0)
    .sort((a, b) => a.expectedPlayers - b.expectedPlayers)
    .map(({ code }) => code);
}

/** What a report of a room calls it, or null if there is no such room. Nothing is told of a private one. */
export async function titleOfRoom(code: string): Promise<string | null> {
  const [room] = await matchMaker.query({ name: ROOM_TYPE, roomId: code });
  const entry: ListingEntry | undefined = room?.metadata?.entry;
  return entry ? `${entry.name}, with ${entry.players.join(', ') || 'nobody'}` : room ? 'A private room' : null;
}

async function publicRooms(): Promise<(Listing & { readonly code: string })[]> {
  const rooms = await matchMaker.query({ name: ROOM_TYPE, private: false });
  return rooms.flatMap(({ roomId, metadata }) => (metadata?.entry ? { code: roomId, ...metadata } : []));
}
