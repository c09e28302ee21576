import type { Command, Input } from '@throughline/sim';

/** By seat, with null for an empty one. */
export type Inputs = readonly (Input | null)[];

/** All that went into one tick. A state and the frames after it give every later state. */
export interface Frame {
  readonly inputs: Inputs;
  readonly commands: readonly Command[];
}

/** What a silent player is taken to be doing: still holding their keys, but pressing nothing anew. */
export function stillHolding(input: Input): Input {
  return input.pressed === 0 ? input : { ...input, pressed: 0 };
}

function isSameInput(a: Input | null = null, b: Input | null = null): boolean {
  if (a === null || b === null) return a === b;
  return a.moveX === b.moveX && a.moveY === b.moveY && a.aim === b.aim && a.held === b.held && a.pressed === b.pressed;
}

export function areSameInputs(a: Inputs, b: Inputs): boolean {
  return a.length === b.length && a.every((input, seat) => isSameInput(input, b[seat]));
}
