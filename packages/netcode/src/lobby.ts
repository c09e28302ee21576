// What a client and a room agree on, apart from the frame stream.

import { RULES_VERSION } from '@throughline/sim';
import { WIRE_VERSION } from './wire.ts';

export const ROOM_TYPE = 'game';

/** A client can predict only a server with the same rules and the same messages. It sends this on joining. */
export const GAME_VERSION = `${RULES_VERSION}.${WIRE_VERSION}`;

/** Message types. They are numbers because a name would be a third of an input message. */
export const MESSAGE = { stream: 0, restart: 1 } as const;

/** The codes of the errors with which a room refuses a player. */
export const REFUSAL = { version: 426, full: 423 } as const;

/** No vowels, so a code never spells a word, and nothing that looks like something else: 0 and O, 1 and L, 5 and S. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRTVWXZ2346789';

/** 244 million codes: short enough to read out, and too many to come across by chance. */
export const CODE_LENGTH = 6;

/** A room's code from what someone typed or pasted: in any case, with spaces or dashes, or inside a whole link. */
export function readRoomCode(typed: string): string {
  return (/\/r\/([^/?#]*)/.exec(typed)?.[1] ?? typed).replace(/%20|[\s\p{P}]/gu, '').toUpperCase();
}

export interface LobbyPlayer {
  readonly seat: number;
  readonly name: string;
  /** Whether they have asked to start the chamber again. It takes everyone. */
  readonly wantsRestart: boolean;
}

/** The room's Colyseus state, as plain data. */
export interface Lobby {
  /** The chamber's place in the campaign, from 0. */
  readonly chamber: number;
  /** By session id. */
  readonly players: Readonly<Record<string, LobbyPlayer>>;
}

/** The answer to `GET /api/reach`: who can open a link to this server. */
export interface Reach {
  readonly isLoopbackOnly: boolean;
  /** Told only to a browser on the server's own machine. */
  readonly lanUrls: readonly string[];
}
