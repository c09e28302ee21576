import type { Room } from '@colyseus/sdk';
import { GAME_VERSION, ROOM_TYPE, type SeatClaim } from '@throughline/netcode';
import { settings } from '../../engine/settings/settings.ts';
import { baseUrl } from '../../lib/base-path.ts';
import { browserToken, QUICK_MATCH, reconnectTokenFor, takePassword } from './credentials.ts';
import { matchmake } from './matchmaking.ts';

/** The join options that say whether the page comes as a player or as a spectator. */
export type JoinAs = { readonly claim: SeatClaim; readonly edit?: string } | { readonly watch: true };

/** What a new room plays first: the text of a level file, or a level that the server knows by its id. A ranked solo run's room is locked at once. */
export type OpeningLevel = string | { readonly chamber: string; readonly isLocked?: boolean };

/** Joins the room with this code or any for `QUICK_MATCH`, or with null creates one. */
export async function joinRoom(code: string | null, joinAs: JoinAs, level?: OpeningLevel): Promise<Room> {
  const options = {
    ...joinAs,
    ...(code !== null && 'watch' in joinAs && { pass: reconnectTokenFor(code) }),
    version: GAME_VERSION,
    name: settings.value.name,
    browser: browserToken(),
    password: takePassword(code),
  };
  const room = await (code === null
    ? matchmake(baseUrl(), `create/${ROOM_TYPE}`, { ...options, ...(typeof level === 'string' ? { level } : level) })
    : code === QUICK_MATCH
      ? matchmake(baseUrl(), `joinOrCreate/${ROOM_TYPE}`, { ...options, quick: true })
      : matchmake(baseUrl(), `joinById/${code}`, options));
  // The SDK's reconnection doesn't work in a connection's first seconds, or across a reload.
  room.reconnection.enabled = false;
  return room;
}
