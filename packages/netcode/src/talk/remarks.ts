// What players say to each other. It travels beside the frame stream, so it is in no state, replay or fault report.

import { encode } from '@msgpack/msgpack';
import { MAX_SEATS } from '@throughline/sim';
import * as z from 'zod';
import { readWith } from '../wire.ts';

const tick = z.int().min(0);
const seat = z.int().min(0).lt(MAX_SEATS);

const ping = z.object({
  type: z.literal('ping'),
  kind: z.enum(['look', 'portal']),
  at: z.object({ x: z.number(), y: z.number() }),
  /** Of the attempt at a chamber that its sender was looking at. It means nothing in any other. */
  startTick: tick,
});
const chat = z.object({ type: z.literal('chat'), text: z.string() });

/** `name` is as it was then: the seat may since have gone to someone else. */
const chatLine = z.object({ seat, name: z.string(), text: z.string() });

/** Lines of chat that a room and a page keep. */
export const MAX_CHAT_LINES = 50;

/** Asking for a countdown while one's own is running calls it off. */
const remark = z.discriminatedUnion('type', [ping, chat, z.object({ type: z.literal('countdown') })]);

const reply = z.discriminatedUnion('type', [
  ping.extend({ seat }),
  chat.extend({ seat }),
  /** To a player who rejoins, in place of the lines that their page has. */
  z.object({ type: z.literal('chatLog'), lines: z.array(chatLine) }),
  /** `goTick` is null when it has been called off. */
  z.object({ type: z.literal('countdown'), seat, goTick: tick.nullable() }),
  z.object({ type: z.literal('refusal'), reason: z.enum(['tooOften', 'tooLong', 'empty', 'counting']), remark }),
]);

export type ChatLine = z.infer<typeof chatLine>;

export type Ping = z.infer<typeof ping>;

/** From a player to the room. */
export type Remark = z.infer<typeof remark>;

/** From the room. A refusal goes only to the remark's sender, and the rest to everyone. */
export type Reply = z.infer<typeof reply>;

export type Refusal = Extract<Reply, { type: 'refusal' }>;

export const writeTalk = (message: Remark | Reply): Uint8Array => encode(message);

/** Null for bytes that are not one. */
export const readRemark = (bytes: Uint8Array): Remark | null => readWith(remark, bytes);
export const readReply = (bytes: Uint8Array): Reply | null => readWith(reply, bytes);
