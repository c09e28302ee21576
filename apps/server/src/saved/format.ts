// A saved room as text. docs/storage.md describes the format. Every token in it is a digest.

import { createHash } from 'node:crypto';
import { MAX_SEATS, type State } from '@throughline/sim';
import * as z from 'zod';

/** Raise this with any change that an older server would misread, and keep reading the formats before it. */
const FORMAT = 1;

const count = z.int().min(0);

const seat = z.object({
  number: count.lt(MAX_SEATS),
  name: z.string(),
  joinedTick: count,
  /** Whether the others had stopped waiting for this player. */
  isAway: z.boolean(),
  claim: z.object({ pass: z.string(), page: z.string(), attempt: count, isSecond: z.boolean() }),
  browserToken: z.string().optional(),
});

const password = z.object({ salt: z.base64(), key: z.base64().length(44) });

const access = z.object({
  isPublic: z.boolean(),
  isLocked: z.boolean(),
  password: password.nullable(),
  trusted: z.array(z.string()),
  banned: z.array(z.string()),
});

const room = z.object({
  /** The level's id. */
  chamber: z.string(),
  /** Whether the room was opened on a player's level, which is in a file of its own. */
  hasUpload: z.boolean(),
  /** The file of the workshop level that it is playing, if any, without the solution. */
  workshopLevel: z.string().optional(),
  /** Only for a room that edits a level. The level itself is not saved. */
  documentId: z.string().optional(),
  tick: count,
  /** The state means something only under these rules, and on the level that has this digest. */
  game: z.object({ rules: z.int(), level: z.string(), state: z.custom<State>((state) => state instanceof Object) }),
  /** In the order in which they were taken. */
  seats: z.array(seat).max(MAX_SEATS),
  host: z.int(),
  /** Their reconnect tokens. */
  watchers: z.array(z.string()),
  access,
});

/** `restores` counts the times that the room was restored, and neither played on nor was stopped properly. */
const file = z.object({ format: z.literal(FORMAT), restores: count, checksum: z.string(), room });

export type SavedRoom = z.output<typeof room>;
export type SavedSeat = z.output<typeof seat>;
export type SavedAccess = z.output<typeof access>;
export type SavedPassword = z.output<typeof password>;

export class NewerFormat extends Error {}

/** The first 128 bits of a text's SHA-256. */
export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

export function writeSavedRoom(saved: SavedRoom, restores: number): string {
  const text = JSON.stringify(saved);
  return `{"format":${FORMAT},"restores":${restores},"checksum":"${digestOf(text)}","room":${text}}`;
}

/** Throws a `NewerFormat`, or for damaged text an `Error`. No message quotes the text, since it goes to the log. */
export function readSavedRoom(text: string): { room: SavedRoom; restores: number } {
  let json: { format?: unknown; room?: unknown };
  try {
    json = Object(JSON.parse(text));
  } catch {
    throw new Error('it is not JSON');
  }
  if (typeof json.format === 'number' && json.format > FORMAT) throw new NewerFormat(`it has format ${json.format}`);
  const { data, error } = file.safeParse(json);
  if (data === undefined) throw new Error(`${error.issues[0]?.path.join('.')} is not valid`);
  if (data.checksum !== digestOf(JSON.stringify(json.room))) throw new Error('its checksum is wrong');
  return data;
}
