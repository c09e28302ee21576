// What a player asks of the room itself, as opposed to the game. The answer is a change in the lobby, or none.

import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { readWith } from '../wire.ts';

/** UTF-16 units, as a field counts them: room for a phrase. */
export const MAX_PASSWORD_LENGTH = 100;

const request = z.discriminatedUnion('type', [
  /** The only one that isn't for the host alone. */
  z.object({ type: z.literal('name'), name: z.string() }),
  /** Takes the room to the chamber or sandbox with this id. */
  z.object({ type: z.literal('pick'), id: z.string() }),
  z.object({ type: z.literal('lock'), isLocked: z.boolean() }),
  /** An empty one takes the password off. */
  z.object({ type: z.literal('password'), password: z.string().max(MAX_PASSWORD_LENGTH) }),
  z.object({ type: z.literal('kick'), seat: z.int() }),
  z.object({ type: z.literal('kickWatcher'), id: z.string() }),
  z.object({ type: z.literal('handOver'), seat: z.int() }),
]);

export type RoomRequest = z.infer<typeof request>;

export const writeRequest = (message: RoomRequest): Uint8Array => encode(message);

/** Null for bytes that are not one. */
export const readRequest = (bytes: Uint8Array): RoomRequest | null => readWith(request, bytes);
