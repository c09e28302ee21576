// The frame stream as bytes. Each message is a MessagePack list that starts with its kind, and is checked when read.

import { Decoder, Encoder } from '@msgpack/msgpack';
import {
  AIM_STEPS,
  BUTTON,
  commandSchema,
  type Input,
  MAX_SEATS,
  MOVE_STEPS,
  orderSchema,
  type State,
} from '@throughline/sim';
import * as z from 'zod';
import { type ClientMessage, MAX_AHEAD, type ServerMessage } from './messages.ts';
import type { TickInputs } from './tick-inputs.ts';

/** Raise this with any change to the messages. */
export const WIRE_VERSION = 2;

const [INPUTS, REPAIR, FRAMES, STATE] = [0, 1, 2, 3] as const;

const [encoder, decoder] = [new Encoder({ ignoreUndefined: true }), new Decoder()];

const count = z.int().min(0);
const axis = z.int().min(-MOVE_STEPS).max(MOVE_STEPS);
const buttons = count.max(Object.values(BUTTON).reduce<number>((all, bit) => all | bit, 0));

/** Only a first look. The state's hash is what vouches for the rest. */
const isState = (value: unknown): boolean => Number.isInteger((value as Partial<State> | null)?.tick);

// An input's parts go in order of how often they are used, and zeros at the end are left off.
const input = z
  .tuple([
    count.lt(AIM_STEPS),
    axis.optional(),
    buttons.optional(),
    buttons.optional(),
    axis.optional(),
    orderSchema.optional(),
  ])
  .transform(([aim, moveX = 0, held = 0, pressed = 0, moveY = 0, order]): Input => {
    return { moveX, moveY, aim, held, pressed, ...(order && { order }) };
  });
const inputs = z.array(input.nullable()).max(MAX_SEATS);

const frame = z.tuple([inputs], commandSchema).transform(([inputs, ...commands]) => ({ inputs, commands }));

function packInput(input: Input | null): unknown[] | null {
  const parts = input && [input.aim, input.moveX, input.held, input.pressed, input.moveY, input.order];
  return parts?.slice(0, Math.max(0, parts.findLastIndex(Boolean)) + 1) ?? null;
}

const packFrame = ({ inputs, commands }: TickInputs): unknown => [inputs.map(packInput), ...commands];

const clientMessage = z.union([
  z
    .tuple([z.literal(INPUTS), count], input)
    .refine((list) => list.length <= MAX_AHEAD + 2)
    .transform(([, tick, ...inputs]): ClientMessage => ({ type: 'inputs', tick, inputs })),
  z
    .tuple([z.literal(REPAIR), z.boolean()])
    .transform(([, needsLevel]): ClientMessage => ({ type: 'repair', needsLevel })),
]);

// Ticks after the first are sent as differences from it, which fit one byte.
const serverMessage = z.union([
  z
    .tuple([z.literal(FRAMES), count, count, z.int(), z.tuple([z.int(), z.int()]).nullable()], frame)
    .transform(([, tick, hash, settled, arrival, ...frames]): ServerMessage => {
      const tightest = arrival && { tick: tick + arrival[0], slack: arrival[1] };
      return { type: 'frames', tick, hash, frames, settled: tick + settled, arrival: tightest };
    }),
  z
    .tuple([z.literal(STATE), z.unknown(), z.custom<State>(isState), count, count.lt(MAX_SEATS), inputs, z.int()])
    .transform(([, level, state, hash, seat, inputs, settled]): ServerMessage => {
      return { type: 'state', level, state, hash, seat, inputs, settled };
    }),
]);

export function writeClientMessage(message: ClientMessage): Uint8Array {
  return encoder.encode(
    message.type === 'repair' ? [REPAIR, message.needsLevel] : [INPUTS, message.tick, ...message.inputs.map(packInput)],
  );
}

export function writeServerMessage(message: ServerMessage): Uint8Array {
  if (message.type === 'state') {
    const { level, state, hash, seat, inputs, settled } = message;
    return encoder.encode([STATE, level, state, hash, seat, inputs.map(packInput), settled]);
  }
  const { tick, hash, settled, arrival, frames } = message;
  const tightest = arrival && [arrival.tick - tick, arrival.slack];
  return encoder.encode([FRAMES, tick, hash, settled - tick, tightest, ...frames.map(packFrame)]);
}

/** A server reads 60 a second from each player. Compiled only once needed, because a page's policy forbids it. */
let compiledClientMessage: typeof clientMessage | undefined;

/** Null for bytes that are not a message. */
export function readClientMessage(bytes: Uint8Array): ClientMessage | null {
  compiledClientMessage ??= z.compile(clientMessage, { strict: true });
  return readWith(compiledClientMessage, bytes);
}

export const readServerMessage = (bytes: Uint8Array): ServerMessage | null => readWith(serverMessage, bytes);

export function readWith<Message>(schema: z.ZodType<Message>, bytes: Uint8Array): Message | null {
  try {
    return schema.parse(decoder.decode(bytes));
  } catch {
    return null;
  }
}
