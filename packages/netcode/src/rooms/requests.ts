// Everything that a client sends to a room, apart from the tick stream. The room answers with a change in the lobby, a
// `TalkEvent`, or nothing.

import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { SECRET_PATTERN } from '../profile-secret.ts';
import { talkRequest } from '../talk/messages.ts';
import { readWith } from '../wire.ts';
import { editingRequest } from './editing.ts';

/** In UTF-16 units, which is how a text field counts. It is enough for a phrase. */
export const MAX_PASSWORD_LENGTH = 100;

const request = z.discriminatedUnion('type', [
  // From any player.
  ...talkRequest.options,
  ...editingRequest.options,
  z.object({ type: z.literal('name'), name: z.string() }),
  /** Whether the player's tab is hidden. */
  z.object({ type: z.literal('hidden'), isHidden: z.boolean() }),
  /** Whether the player, who is alone, is playing in their own page until someone joins. */
  z.object({ type: z.literal('waiting'), isWaiting: z.boolean() }),
  /** Votes for the level with this id. An empty id withdraws the vote. */
  z.object({ type: z.literal('vote'), id: z.string() }),
  /** Says yes to posting the solve as the profile with this secret, or with null, no. A `name` renames the profile. */
  z.object({
    type: z.literal('post'),
    secret: z.string().regex(SECRET_PATTERN).nullable(),
    name: z.string().default(''),
  }),

  // From the host only.
  /** Takes the room to the level with this id. */
  z.object({ type: z.literal('pick'), id: z.string() }),
  z.object({ type: z.literal('public'), isPublic: z.boolean() }),
  z.object({ type: z.literal('lock'), isLocked: z.boolean() }),
  /** An empty password removes the password. */
  z.object({ type: z.literal('password'), password: z.string().max(MAX_PASSWORD_LENGTH) }),
  z.object({ type: z.literal('kick'), seat: z.int() }),
  /** `id` is a key of the lobby's `watcherNames`. */
  z.object({ type: z.literal('kickSpectator'), id: z.string() }),
  z.object({ type: z.literal('handOver'), seat: z.int() }),
]);

export type RoomRequest = z.infer<typeof request>;

export const writeRequest = (message: RoomRequest): Uint8Array => encode(message);

/** Returns null for bytes that are not a valid request. */
export const readRequest = (bytes: Uint8Array): RoomRequest | null => readWith(request, bytes);
