// The tick stream as bytes, packed by hand because it is sent on every tick. Each message is a MessagePack list that
// starts with its kind, and is validated when read.

import { Decoder, Encoder } from '@msgpack/msgpack';
import {
  AIM_STEPS,
  BUTTON,
  commandSchema,
  type Input,
  MAX_SEATS,
  MOVE_STEPS,
  type State,
  sandboxCommandSchema,
} from '@throughline/sim';
import * as z from 'zod';
import { type ClientMessage, MAX_AHEAD, type ServerMessage } from './messages.ts';
import type { TickInputs } from './tick-inputs.ts';

/** Raise this with any change to the messages. */
export const WIRE_VERSION = 3;

const [INPUTS, RESYNC, TICKS, STATE] = [0, 1, 2, 3] as const;

const [encoder, decoder] = [new Encoder({ ignoreUndefined: true }), new Decoder()];

const count = z.int().min(0);
const axis = z.int().min(-MOVE_STEPS).max(MOVE_STEPS);
const buttons = count.max(Object.values(BUTTON).reduce<number>((all, bit) => all | bit, 0));

/** Only a rough check. The state's hash verifies the rest. */
const isState = (value: unknown): boolean => Number.isInteger((value as Partial<State> | null)?.tick);

// An input's parts go in order of how often they are used, and zeros at the end are left off.
const input = z
  .tuple([
    count.lt(AIM_STEPS),
    axis.optional(),
    buttons.optional(),
    buttons.optional(),
    axis.optional(),
    sandboxCommandSchema.optional(),
  ])
  .transform(([aim, moveX = 0, held = 0, pressed = 0, moveY = 0, order]): Input => {
    return { moveX, moveY, aim, held, pressed, ...(order && { order }) };
  });
const inputs = z.array(input.nullable()).max(MAX_SEATS);

const oneTick = z.tuple([inputs], commandSchema).transform(([inputs, ...commands]) => ({ inputs, commands }));

function packInput(input: Input | null): unknown[] | null {
  const parts = input && [input.aim, input.moveX, input.held, input.pressed, input.moveY, input.order];
  return parts?.slice(0, Math.max(0, parts.findLastIndex(Boolean)) + 1) ?? null;
}

const packTickInputs = ({ inputs, commands }: TickInputs): unknown => [inputs.map(packInput), ...commands];

const clientMessage = z.union([
  z
    .tuple([z.literal(INPUTS), count], input)
    .refine((list) => list.length <= MAX_AHEAD + 2)
    .transform(([, tick, ...inputs]): ClientMessage => ({ type: 'inputs', tick, inputs })),
  z
    .tuple([z.literal(RESYNC), z.boolean()])
    .transform(([, needsLevel]): ClientMessage => ({ type: 'resync', needsLevel })),
]);

// Ticks after the first are sent as differences from it, which fit one byte.
const serverMessage = z.union([
  z
    .tuple([z.literal(TICKS), count, count, z.int(), z.tuple([z.int(), z.int()]).nullable()], oneTick)
    .transform(([, tick, hash, settled, arrival, ...tickInputs]): ServerMessage => {
      const tightest = arrival && { tick: tick + arrival[0], slack: arrival[1] };
      return { type: 'ticks', tick, hash, tickInputs, settled: tick + settled, arrival: tightest };
    }),
  z
    .tuple([z.literal(STATE), z.unknown(), z.custom<State>(isState), count, count.lt(MAX_SEATS), inputs, z.int()])
    .transform(([, level, state, hash, seat, inputs, settled]): ServerMessage => {
      return { type: 'state', level, state, hash, seat, inputs, settled };
    }),
]);

export function writeClientMessage(message: ClientMessage): Uint8Array {
  return encoder.encode(
    message.type === 'resync' ? [RESYNC, message.needsLevel] : [INPUTS, message.tick, ...message.inputs.map(packInput)],
  );
}

export function writeServerMessage(message: ServerMessage): Uint8Array {
  if (message.type === 'state') {
    const { level, state, hash, seat, inputs, settled } = message;
    return encoder.encode([STATE, level, state, hash, seat, inputs.map(packInput), settled]);
  }
  const { tick, hash, settled, arrival, tickInputs } = message;
  const tightest = arrival && [arrival.tick - tick, arrival.slack];
  return encoder.encode([TICKS, tick, hash, settled - tick, tightest, ...tickInputs.map(packTickInputs)]);
}

/**
 * Compiled because a server reads 60 a second from each player, and lazily because a page's security policy forbids
 * compiling.
 */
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
