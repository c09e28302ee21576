// What a client and a room agree on, apart from the tick stream and requests.

import { MAX_SEATS, RULES_VERSION } from '@throughline/sim';
import { WIRE_VERSION } from './wire.ts';
import { parseWorkshopLevelId } from './workshop-level-id.ts';

export const ROOM_TYPE = 'game';

/** Raise this with any change to the lobby, to joining, to requests or to talk. */
const LOBBY_VERSION = 11;

/** A client can predict only a server with the same rules and the same messages. It sends this on joining. */
export const GAME_VERSION = `${RULES_VERSION}.${WIRE_VERSION}.${LOBBY_VERSION}`;

/**
 * Colyseus message types: the tick `stream` in both directions, a `RoomRequest` to the room, and a `TalkEvent` or an
 * `EditEvent` from it. They are numbers because a name would be a third of an input message.
 */
export const MESSAGE = { stream: 0, talk: 3, request: 6, edit: 7 } as const;

/** The error codes with which a room refuses a player or, if it is `crowded`, a spectator. */
export const REFUSAL = {
  malformed: 400,
  password: 401,
  notAlone: 403,
  replaced: 409,
  kicked: 410,
  locked: 412,
  /** The room plays and the client came to edit, or the other way round, or it edits another level. */
  otherPurpose: 421,
  level: 422,
  full: 423,
  version: 426,
  tooManyGuesses: 428,
  crowded: 507,
  /** Colyseus's own code, for a room that doesn't exist. */
  noRoom: 522,
  tooMany: 429,
  unavailable: 503,
} as const;

/** The codes with which a room closes a connection that must not come back. `closed` is one of Colyseus's own, which end at 4010. */
export const DISMISSAL = {
  closed: 4000,
  replaced: 4100,
  givenUp: 4101,
  kicked: 4102,
  tooHeavy: 4110,
  byAdmin: 4111,
} as const;

export const CLOSED_BY_ADMIN = 'The host of this server has closed the room.';

/** Shown on being kicked, and on trying to come back. */
export const KICKED = 'The host has removed you from this room.';

/**
 * The id of the level that a room was opened on. A level from the server's folder has this, a colon and its file's
 * name.
 */
export const CUSTOM_LEVEL = 'custom';

/** Whether a level is from outside the game: a player's, the server's or the workshop's. */
export const isCustomLevel = (id: string): boolean =>
  id.split(':')[0] === CUSTOM_LEVEL || parseWorkshopLevelId(id) !== null;

/** The answer to `GET /api/levels`: the levels in the server's folder, which rooms can vote for. */
export interface HostedLevels {
  readonly levels: readonly { readonly id: string; readonly file: unknown }[];
}

/** A spectator joins with `watch: true` in place of a claim. Each costs the server about as much as a player. */
export const MAX_SPECTATORS = 50;

/** What a page sends on joining, beside its version, so that it can have the same seat again. */
export interface SeatClaim {
  /** The reconnect token, a secret. Whoever shows it gets the seat that was taken with it. */
  readonly pass: string;
  /** Tells apart pages that have the same reconnect token, as after a reload or in a copied tab. */
  readonly page: string;
  /** 0 when a person asks to join, and higher each time that the page tries again by itself. */
  readonly attempt: number;
  /** Whether it is for the second robot of a player who takes both. */
  readonly isSecond: boolean;
}

/** No vowels, so a code never spells a word, and nothing that looks like something else: 0 and O, 1 and L, 5 and S. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRTVWXZ2346789';

/** 244 million codes: short enough to read out, and too many to come across by chance. */
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

export const isRoomCode = (text: string): boolean => CODE.test(text);

const CODE_AS_WORD = new RegExp(`\\b[${CODE_ALPHABET}]{${CODE_LENGTH}}\\b`, 'g');

/** A room's code from what someone typed or pasted: in any case, with spaces or dashes, or inside a link or a sentence. */
export function readRoomCode(typed: string): string {
  // An input method may give full-width letters, and a chat program may add characters that don't show.
  const plain = typed.normalize('NFKC').toUpperCase().replaceAll('%20', ' ');
  const text = /^.*\/(?:R|EDITOR)\/([^/?#]*)/s.exec(plain)?.[1] ?? plain;
  const [code, ...others] = new Set(text.match(CODE_AS_WORD));
  return code !== undefined && others.length === 0 ? code : text.replace(/[\s\p{P}\p{Cf}<>`]/gu, '');
}

export interface LobbyPlayer {
  readonly seat: number;
  readonly name: string;
  /** False while the seat is held for a player whose connection has dropped. */
  readonly isConnected: boolean;
  /** Whether they are connected, but their tab is hidden or has stopped sending. */
  readonly isAsleep: boolean;
  /** Seconds for which the exit and votes will still wait for them. It counts down once they drop or have slept long. */
  readonly graceSeconds: number;
  /** Whether this is the second robot of the room's only player. */
  readonly isSecond: boolean;
  /** Whether they are alone, and playing in their own page. The room's game then restarts when someone joins. */
  readonly isWaiting: boolean;
  /**
   * The id of the level that they vote for, or empty. A vote for the present level is for a restart. A vote passes when
   * everyone who has any grace left agrees.
   */
  readonly vote: string;
  /** The game's tick at which they took the seat. Rejoining doesn't change it. */
  readonly joinedTick: number;
  /** Their answer on posting the solve to the boards. Empty if they are not asked. */
  readonly consent: '' | 'asked' | 'yes' | 'no';
}

/** How far a solve is on its way to the boards. Empty if there is no solve, or its level has no boards. */
export type RunStatus = '' | 'unranked' | 'asking' | 'posting' | 'posted' | 'failed';

/** The room's Colyseus state, as plain data. */
export interface Lobby {
  /** The id of the chamber or sandbox. */
  readonly chamber: string;
  /** A room in which a level is built together goes between `edit` and `test`. Any other is always `play`. */
  readonly mode: 'play' | 'edit' | 'test';
  /** By seat. */
  readonly players: Readonly<Record<string, LobbyPlayer>>;
  readonly watchers: number;
  /** What each spectator calls themselves, which may be nothing, by an id that lasts for their connection. */
  readonly watcherNames: Readonly<Record<string, string>>;
  /** The host's seat, and the seat of whoever acts for a host whose grace has run out. Either may be `NOBODY`. */
  readonly host: number;
  readonly standIn: number;
  /** Whether the room is listed for anyone to see. */
  readonly isPublic: boolean;
  readonly hasPassword: boolean;
  /** Whether it lets in only those who already have a place. */
  readonly isLocked: boolean;
  /** Whether the last player to go was kicked. */
  readonly wasKick: boolean;
  /**
   * The replay of the present or just solved match. Empty if there is none, or if access has changed since it was
   * played.
   */
  readonly replayId: string;
  /** The game's tick at which that replay begins. */
  readonly replayStart: number;
  readonly runStatus: RunStatus;
  /** Why the solve is `unranked`, or its post has `failed`, as a sentence. */
  readonly runNote: string;
  /** The solve's size of team. */
  readonly runPlayers: number;
  /** The id of the run and of its replay, once it is `posted`. */
  readonly runId: string;
}

/** In place of a seat. */
export const NOBODY = -1;

/** A new room's lobby, but for its chamber and who is in it. */
export const NEW_LOBBY = {
  mode: 'play',
  watchers: 0,
  host: NOBODY,
  standIn: NOBODY,
  isPublic: false,
  hasPassword: false,
  isLocked: false,
  wasKick: false,
  replayId: '',
  replayStart: 0,
  runStatus: '',
  runNote: '',
  runPlayers: 0,
  runId: '',
} as const;

/** The seat that has the host's powers now. */
export const seatInCharge = ({ host, standIn }: Pick<Lobby, 'host' | 'standIn'>): number =>
  standIn === NOBODY ? host : standIn;

export type Access = Pick<Lobby, 'isPublic' | 'hasPassword' | 'isLocked'>;

/** Only such a room is offered by quick match, or has its replays listed: a running one is a way to watch. */
export const isOpenToAll = ({ isPublic, hasPassword, isLocked }: Access): boolean =>
  isPublic && !hasPassword && !isLocked;

/** Whether a player had a part in the game as it stands, as opposed to arriving after its solve. */
export const tookPart = ({ joinedTick }: Pick<LobbyPlayer, 'joinedTick'>, solvedTick: number | null): boolean =>
  solvedTick === null || joinedTick < solvedTick;

/** A newcomer takes over a second robot, so its seat counts as free. */
export function freeSeatsAmong(players: readonly LobbyPlayer[]): number {
  return MAX_SEATS - players.filter(({ isSecond }) => !isSecond).length;
}

/** The answer to `GET /api/reach`: who can open a link to this server. */
export interface Reach {
  readonly isLoopbackOnly: boolean;
  /** Told only to a browser on the server's own machine. */
  readonly lanUrls: readonly string[];
}
