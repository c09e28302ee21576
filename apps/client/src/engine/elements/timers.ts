import { type Element, type ElementStatus, TICK_RATE } from '@throughline/sim';

/** A countdown that the players can see and hear. */
export interface Timer {
  /** Seconds. */
  readonly left: number;
  /** What is left, from 1 down to 0. */
  readonly share: number;
}

/** Null unless the element is counting down at `tick`. */
export function timerOf(element: Element, status: ElementStatus, tick: number): Timer | null {
  const timer = (seconds: number, left: number): Timer => ({ left, share: seconds === 0 ? 0 : left / seconds });
  const since = (seconds: number, start: number | null): Timer =>
    timer(seconds, seconds - (tick - (start ?? 0)) / TICK_RATE);
  if (element.type === 'button' && element.seconds) {
    const { on, pressedAt } = status as ElementStatus<'button'>;
    return on ? since(element.seconds, pressedAt) : null;
  }
  if (element.type === 'speedGate' && element.seconds) {
    const { on, openedAt } = status as ElementStatus<'speedGate'>;
    return on ? since(element.seconds, openedAt) : null;
  }
  if (element.type !== 'delay') return null;
  const { on, due } = status as ElementStatus<'delay'>;
  return due[0] === undefined ? null : timer(element.seconds + (on ? element.hold : 0), (due[0] - tick) / TICK_RATE);
}
