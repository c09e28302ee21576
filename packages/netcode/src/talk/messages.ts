// Pings, gestures, chat and countdowns. They travel outside the tick stream, so they are in no state, replay or fault report.

import { encode } from '@msgpack/msgpack';
import { MAX_SEATS, vecSchema } from '@throughline/sim';
import * as z from 'zod';
import { readWith } from '../wire.ts';

const tick = z.int().min(0);
const seat = z.int().min(0).lt(MAX_SEATS);

const ping = z.object({
  type: z.literal('ping'),
  kind: z.enum(['look', 'portal']),
  at: vecSchema(z.number()),
  /** The `startTick` of the attempt that the sender was looking at. The ping is shown only during that attempt. */
  startTick: tick,
});
const gesture = z.object({ type: z.literal('gesture'), kind: z.enum(['wave', 'highFive', 'dance', 'shrug']) });
const chat = z.object({ type: z.literal('chat'), text: z.string() });

/** `name` and `joinedTick` are the sender's when they wrote, because the seat may since have gone to someone else. */
const chatLine = z.object({ seat, name: z.string(), joinedTick: tick, text: z.string() });

/** Lines of chat that a room and a page keep. */
export const MAX_CHAT_LINES = 50;

/** Asking for a countdown while one's own is running cancels it. */
export const talkRequest = z.discriminatedUnion('type', [
  ping,
  gesture,
  chat,
  z.object({ type: z.literal('countdown') }),
]);

const event = z.discriminatedUnion('type', [
  ping.extend({ seat }),
  gesture.extend({ seat }),
  chat.extend({ seat }),
  /** Sent to a player who rejoins. It replaces the chat that their page has. */
  z.object({ type: z.literal('chatLog'), lines: z.array(chatLine) }),
  /** `goTick` is null when it has been called off. */
  z.object({ type: z.literal('countdown'), seat, goTick: tick.nullable() }),
  z.object({
    type: z.literal('refusal'),
    reason: z.enum(['tooOften', 'tooLong', 'empty', 'counting']),
    request: talkRequest,
  }),
]);

export type ChatLine = z.infer<typeof chatLine>;

export type Ping = z.infer<typeof ping>;

export type Gesture = z.infer<typeof gesture>;

/** The members of `RoomRequest` that are talk. */
export type TalkRequest = z.infer<typeof talkRequest>;

/** The room's answer to a `TalkRequest`. A refusal goes only to the sender, and any other event to everyone. */
export type TalkEvent = z.infer<typeof event>;

export type TalkRefusal = Extract<TalkEvent, { type: 'refusal' }>;

export const writeTalkEvent = (message: TalkEvent): Uint8Array => encode(message);

/** Returns null for bytes that are not a valid event. */
export const readTalkEvent = (bytes: Uint8Array): TalkEvent | null => readWith(event, bytes);
