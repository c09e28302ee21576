import type { Input, State } from '@throughline/sim';
import type { Inputs, TickInputs } from './tick-inputs.ts';

/** Ticks that a client may run ahead of the server. Past a second, a prediction is worse than a pause. */
export const MAX_AHEAD = 60;

/** The server plays this many ticks together, and sends them in one message: 30 turns a second. */
export const TICKS_PER_TURN = 2;

/** One input for each tick from `tick` on. */
export interface InputsMessage {
  readonly type: 'inputs';
  readonly tick: number;
  readonly inputs: readonly Input[];
}

export type ClientMessage =
  | InputsMessage
  /** Asks for the full state, because a hash differed or ticks have stopped arriving. */
  | { readonly type: 'resync'; readonly needsLevel: boolean };

/** How early one input reached the server. */
export interface Arrival {
  readonly tick: number;
  /** Ticks to spare before its turn, with a fraction. Below 0 it is late. */
  readonly slack: number;
}

/** The part of a message of ticks that is the same for everyone in a room. */
export interface SharedTicks {
  /** The tick that the last of `tickInputs` leads to, and in some messages the hash of the state there. */
  readonly tick: number;
  readonly hash: number | null;
  readonly tickInputs: readonly TickInputs[];
}

/** The part that tells one client about its own inputs. */
export interface Receipt {
  /** The server has applied this client's inputs up to this tick, late presses included. */
  readonly settled: number;
  /** The arrival with the least slack since the last message. */
  readonly arrival: Arrival | null;
}

export interface TicksMessage extends SharedTicks, Receipt {
  readonly type: 'ticks';
}

export interface StateMessage {
  readonly type: 'state';
  /** A level file, or null if the level is the same as before. */
  readonly level: unknown;
  readonly state: State;
  readonly hash: number;
  readonly seat: number;
  /** The latest tick's inputs, from which the next are predicted. */
  readonly inputs: Inputs;
  readonly settled: number;
}

export type ServerMessage = TicksMessage | StateMessage;

/** Puts a message on an ordered, reliable link. */
export type Send = (bytes: Uint8Array) => void;
