// What an editor and its room say to each other about the level. The editor's side travels in `edit` requests.

import { encode } from '@msgpack/msgpack';
import { cursorSchema, readWith } from '@throughline/netcode';
import * as z from 'zod';

/** Bytes of updates that a room takes in all: the largest level and half as much again, or some 10,000 usual edits. */
export const MAX_DOCUMENT_BYTES = 1_500_000;

/** Parts that an editor may send before it must wait for `ready`. */
export const PARTS_PER_BATCH = 16;

/** The room has not taken an update. The message is a sentence for the person who sent it. */
export class RefusedUpdate extends Error {}

export const TOO_LARGE = `The history of this level’s edits has reached ${MAX_DOCUMENT_BYTES / 1e6} MB, which is all that a room holds.`;

const bytes = z.instanceof(Uint8Array) as z.ZodType<Uint8Array>;

const event = z.discriminatedUnion('type', [
  /** Answers the editor's state vector with the document's id, the room's own vector, and what the editor lacks. */
  z.object({ type: z.literal('welcome'), id: z.string(), vector: bytes, update: bytes }),
  /** A partner's edits. */
  z.object({ type: z.literal('update'), update: bytes }),
  /** The room has taken the last batch, and the next may be sent. */
  z.object({ type: z.literal('ready') }),
  /** The room will take nothing more on this connection. */
  z.object({ type: z.literal('refusal'), text: z.string() }),
  z.object({ type: z.literal('cursor'), seat: z.int(), cursor: cursorSchema }),
  /** Who began or ended a play-test. */
  z.object({ type: z.literal('test'), seat: z.int(), isOn: z.boolean() }),
  z.object({ type: z.literal('unplayable'), text: z.string() }),
]);

export type EditEvent = z.output<typeof event>;

export const writeEditEvent = (message: EditEvent): Uint8Array => encode(message);

/** Returns null for bytes that are not a valid event. */
export const readEditEvent = (message: Uint8Array): EditEvent | null => readWith(event, message);
