import { clamp, TICK_RATE } from '@throughline/sim';

const TICK_MS = 1000 / TICK_RATE;

/** Milliseconds for which a late message is remembered. A link that stalls tends to do it again. */
const MEMORY_MS = 30_000;

/** Milliseconds of buffer beyond the latest-arriving message that is remembered. */
const MARGIN_MS = 30;

/** The most milliseconds of buffer. Past this, an occasional pause is better than always being that late. */
const MAX_BUFFER_MS = 500;

/** Milliseconds. A larger error is an outage or a paused room, not jitter, so the clock jumps. */
const JUMP_MS = 1000;

/** The share by which the clock runs fast or slow to correct an error: too little to see. */
const MAX_SKEW = 0.05;

/** The time that a spectator sees, in ticks. It stays as far behind the stream as the jitter requires. */
export class PlayoutClock {
  time = 0;
  /** Each message's `lag` is the moment, by our clock, at which tick 0 would have to be shown for it to be just in time. */
  private arrivals: { readonly at: number; readonly lag: number }[] = [];
  private lag: number | null = null;
  private earliest = Infinity;
  private movedAt: number | null = null;

  /** Records the arrival of the ticks after `tick`. */
  arrived(tick: number, now: number): void {
    const lag = now - tick * TICK_MS;
    const kept = lag - this.earliest > JUMP_MS ? [] : this.arrivals.filter(({ at }) => now - at < MEMORY_MS);
    this.arrivals = [...kept, { at: now, lag }];
    const lags = this.arrivals.map(({ lag }) => lag);
    this.earliest = Math.min(...lags);
    this.lag = Math.min(Math.max(...lags) + MARGIN_MS, this.earliest + MAX_BUFFER_MS);
  }

  /** Advances to `now`, but stays within the ticks that have been received. */
  advance(now: number, oldest: number, newest: number): void {
    const ticks = (now - (this.movedAt ?? now)) / TICK_MS;
    this.movedAt = now;
    const coasted = this.time + ticks;
    const error = this.lag === null ? 0 : (now - this.lag) / TICK_MS - coasted;
    const limit = error * TICK_MS > JUMP_MS ? error : MAX_SKEW * ticks;
    this.time = clamp(coasted + clamp(error, -limit, limit), oldest, newest);
  }
}
