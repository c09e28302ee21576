import { TICK_RATE } from '@throughline/sim';

/** A countdown that the players can see and hear. */
export interface Timer {
  /** Seconds. */
  readonly left: number;
  /** What is left, from 1 down to 0. */
  readonly share: number;
}

/** A countdown of `seconds` that has `left` of them to go. */
export const timerWith = (seconds: number, left: number): Timer => ({
  left,
  share: seconds === 0 ? 0 : left / seconds,
});

/** A countdown of `seconds` that began at the tick `start`. */
export const timerSince = (seconds: number, start: number | null, tick: number): Timer =>
  timerWith(seconds, seconds - (tick - (start ?? 0)) / TICK_RATE);
