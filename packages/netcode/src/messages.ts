import type { Input, State } from '@throughline/sim';
import type { Inputs, TickInputs } from './tick-inputs.ts';

/** Ticks that a client may run ahead of the server. Past a second, a guess is worse than a pause. */
export const MAX_AHEAD = 60;

export type ClientMessage =
  /** One input for each tick from `tick` on. */
  | { readonly type: 'inputs'; readonly tick: number; readonly inputs: readonly Input[] }
  /** Asks for the full state, because a hash differed or frames have stopped. */
  | { readonly type: 'repair'; readonly needsLevel: boolean };

/** How early one input reached the server. */
export interface Arrival {
  readonly tick: number;
  /** Ticks to spare: 0 is just in time, and less is late. */
  readonly slack: number;
}

export interface FramesMessage {
  readonly type: 'frames';
  /** The tick that the last frame leads to, and the hash of the state there. */
  readonly tick: number;
  readonly hash: number;
  readonly frames: readonly TickInputs[];
  /** The server has finished with this client's inputs up to this tick, presses and all. */
  readonly settled: number;
  /** The tightest arrival since the last message. */
  readonly arrival: Arrival | null;
}

export interface StateMessage {
  readonly type: 'state';
  /** A level file, or null if the level is the same as before. */
  readonly level: unknown;
  readonly state: State;
  readonly hash: number;
  readonly seat: number;
  /** The latest frame's, from which the next are guessed. */
  readonly inputs: Inputs;
  readonly settled: number;
}

export type ServerMessage = FramesMessage | StateMessage;

/** Puts a message on an ordered, reliable link. */
export type Send = (bytes: Uint8Array) => void;
