// The tick stream as bytes, packed by hand because each player sends and gets 30 messages a second. A message starts
// with a byte for its kind, needs no other message to be read, and is validated when it is.

import { commandSchema, IDLE, type Input, MAX_SEATS, type State } from '@throughline/sim';
import * as z from 'zod';
import { ByteReader, fromMessagePack, putCount, putFixed, putSigned, putValue, toMessagePack } from './bytes.ts';
import {
  type ClientMessage,
  MAX_AHEAD,
  type Receipt,
  type ServerMessage,
  type SharedTicks,
  type StateMessage,
  type TicksMessage,
} from './messages.ts';
import type { Inputs, TickInputs } from './tick-inputs.ts';
import { putInput, putInputs, readInput, readInputs } from './wire-inputs.ts';

/** Raise this with any change to the messages. */
export const WIRE_VERSION = 3;

const KIND = { inputs: 0, resync: 1, ticks: 2, hashedTicks: 3, state: 4 } as const;

/** Added to the number of a tick's seats, if commands follow its inputs. */
const HAS_COMMANDS = 128;

/** An arrival's slack is sent in these parts of a tick: 2 ms each. */
const SLACK_STEPS = 8;

const commandsSchema = z.array(commandSchema);

/** Only a rough check. The state's hash verifies the rest. */
const isState = (value: unknown): boolean => Number.isInteger((value as Partial<State> | null)?.tick);

const levelAndState = z.tuple([z.unknown(), z.custom<State>(isState)]);

export function writeClientMessage(message: ClientMessage): Uint8Array {
  if (message.type === 'resync') return Uint8Array.of(KIND.resync, Number(message.needsLevel));
  const out: number[] = [KIND.inputs];
  putCount(out, message.tick);
  for (const [index, input] of message.inputs.entries()) putInput(out, input, message.inputs[index - 1] ?? IDLE);
  return new Uint8Array(out);
}

function clientMessageFrom(reader: ByteReader): ClientMessage | null {
  const kind = reader.byte();
  if (kind === KIND.resync) return { type: 'resync', needsLevel: reader.byte() !== 0 };
  if (kind !== KIND.inputs) return null;
  const tick = reader.count();
  const inputs: Input[] = [];
  for (let input: Input | null = IDLE; !reader.isDone && inputs.length < MAX_AHEAD; inputs.push(input)) {
    input = readInput(reader, input);
    if (input === null) return null;
  }
  return { type: 'inputs', tick, inputs };
}

/** Encodes what a whole room is sent, once. The result gives the message for each client. */
export function ticksWriter({ tick, hash, tickInputs }: SharedTicks): (receipt: Receipt) => Uint8Array {
  const out: number[] = [hash === null ? KIND.ticks : KIND.hashedTicks];
  putCount(out, tick);
  if (hash !== null) putFixed(out, hash, 4);
  putCount(out, tickInputs.length);
  let before: Inputs = [];
  for (const { inputs, commands } of tickInputs) {
    out.push(inputs.length + (commands.length > 0 ? HAS_COMMANDS : 0));
    putInputs(out, inputs, before);
    if (commands.length > 0) putValue(out, commands);
    before = inputs;
  }
  return ({ settled, arrival }) => {
    const own = out.slice();
    // Other ticks are sent as differences from the message's, which fit one byte.
    putSigned(own, 2 * (settled - tick) + Number(arrival !== null));
    if (arrival) {
      putSigned(own, arrival.tick - tick);
      putSigned(own, Math.floor(arrival.slack * SLACK_STEPS));
    }
    return new Uint8Array(own);
  };
}

function ticksFrom(reader: ByteReader, isHashed: boolean): TicksMessage {
  const tick = reader.count();
  const hash = isHashed ? reader.fixed(4) : null;
  const tickInputs: TickInputs[] = [];
  for (let left = reader.count(); left > 0; left--) {
    const seats = reader.byte();
    const inputs = readInputs(reader, seats % HAS_COMMANDS, tickInputs.at(-1)?.inputs ?? []);
    tickInputs.push({ inputs, commands: seats >= HAS_COMMANDS ? commandsSchema.parse(reader.value()) : [] });
  }
  const settledAndArrival = reader.signed();
  const arrival = settledAndArrival % 2 ? { tick: tick + reader.signed(), slack: reader.signed() / SLACK_STEPS } : null;
  return { type: 'ticks', tick, hash, tickInputs, settled: tick + Math.floor(settledAndArrival / 2), arrival };
}

function writeState({ level, state, hash, seat, inputs, settled }: StateMessage): Uint8Array {
  const [head, body] = [[KIND.state, seat, inputs.length], toMessagePack([level, state])];
  putInputs(head, inputs, []);
  putFixed(head, hash, 4);
  putSigned(head, settled);
  putCount(head, body.length);
  const bytes = new Uint8Array(head.length + body.length);
  bytes.set(head);
  bytes.set(body, head.length);
  return bytes;
}

function stateFrom(reader: ByteReader): StateMessage | null {
  const seat = reader.byte();
  const inputs = readInputs(reader, reader.byte(), []);
  const [hash, settled, [level, state]] = [reader.fixed(4), reader.signed(), levelAndState.parse(reader.value())];
  return seat < MAX_SEATS ? { type: 'state', level, state, hash, seat, inputs, settled } : null;
}

export function writeServerMessage(message: ServerMessage): Uint8Array {
  return message.type === 'state' ? writeState(message) : ticksWriter(message)(message);
}

function serverMessageFrom(reader: ByteReader): ServerMessage | null {
  const kind = reader.byte();
  if (kind === KIND.state) return stateFrom(reader);
  return kind === KIND.ticks || kind === KIND.hashedTicks ? ticksFrom(reader, kind === KIND.hashedTicks) : null;
}

function readWhole<Message>(bytes: Uint8Array, read: (reader: ByteReader) => Message | null): Message | null {
  try {
    const reader = new ByteReader(bytes);
    const message = read(reader);
    return reader.isDone ? message : null;
  } catch {
    return null;
  }
}

/** Null for bytes that are not a message. */
export const readClientMessage = (bytes: Uint8Array): ClientMessage | null => readWhole(bytes, clientMessageFrom);
export const readServerMessage = (bytes: Uint8Array): ServerMessage | null => readWhole(bytes, serverMessageFrom);

/** Reads one of the messages that travel beside the tick stream, which are MessagePack. */
export function readWith<Message>(schema: z.ZodType<Message>, bytes: Uint8Array): Message | null {
  try {
    return schema.parse(fromMessagePack(bytes));
  } catch {
    return null;
  }
}
