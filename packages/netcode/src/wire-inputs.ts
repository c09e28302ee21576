// Inputs as bytes. Each is a byte that says which of its parts differ from an earlier input's, and then those parts.

import { BUTTON, IDLE, type Input, MAX_SEATS, MOVE_STEPS, sandboxCommandSchema } from '@throughline/sim';
import { type ByteReader, putFixed, putValue } from './bytes.ts';
import type { Inputs } from './tick-inputs.ts';

const PART = { aim: 1, moveX: 2, moveY: 4, held: 8, pressed: 16, order: 32 } as const;

/** In place of the parts, for a seat that has no input. */
const NO_INPUT = 64;

const ALL_BUTTONS = Object.values(BUTTON).reduce<number>((all, bit) => all | bit, 0);

/** Presses and sandbox commands happen once, so they are written whenever there are any. */
export function putInput(out: number[], { aim, moveX, moveY, held, pressed, order }: Input, before: Input): void {
  const parts =
    (aim === before.aim ? 0 : PART.aim) |
    (moveX === before.moveX ? 0 : PART.moveX) |
    (moveY === before.moveY ? 0 : PART.moveY) |
    (held === before.held ? 0 : PART.held) |
    (pressed === 0 ? 0 : PART.pressed) |
    (order === undefined ? 0 : PART.order);
  out.push(parts);
  if (parts & PART.aim) putFixed(out, aim, 2);
  if (parts & PART.moveX) out.push(moveX + MOVE_STEPS);
  if (parts & PART.moveY) out.push(moveY + MOVE_STEPS);
  if (parts & PART.held) out.push(held);
  if (parts & PART.pressed) out.push(pressed);
  if (parts & PART.order) putValue(out, order);
}

/** Null for a seat that has no input. It throws on any value that an input can't have. */
export function readInput(reader: ByteReader, before: Input): Input | null {
  const parts = reader.byte();
  if (parts === NO_INPUT) return null;
  const aim = parts & PART.aim ? reader.fixed(2) : before.aim;
  const moveX = parts & PART.moveX ? reader.byte() - MOVE_STEPS : before.moveX;
  const moveY = parts & PART.moveY ? reader.byte() - MOVE_STEPS : before.moveY;
  const held = parts & PART.held ? reader.byte() : before.held;
  const pressed = parts & PART.pressed ? reader.byte() : 0;
  if (parts > NO_INPUT || moveX > MOVE_STEPS || moveY > MOVE_STEPS || (held | pressed) > ALL_BUTTONS)
    throw new RangeError('An input is out of range.');
  const input = { moveX, moveY, aim, held, pressed };
  return parts & PART.order ? { ...input, order: sandboxCommandSchema.parse(reader.value()) } : input;
}

/** Every seat's input for one tick, but not how many seats there are. */
export function putInputs(out: number[], inputs: Inputs, before: Inputs): void {
  for (let seat = 0; seat < inputs.length; seat++) {
    const input = inputs[seat];
    if (input) putInput(out, input, before[seat] ?? IDLE);
    else out.push(NO_INPUT);
  }
}

export function readInputs(reader: ByteReader, seats: number, before: Inputs): Inputs {
  if (seats > MAX_SEATS) throw new RangeError('There are too many seats.');
  const inputs: (Input | null)[] = [];
  for (let seat = 0; seat < seats; seat++) inputs.push(readInput(reader, before[seat] ?? IDLE));
  return inputs;
}
