import { clamp, TICK_RATE } from '@throughline/sim';

const TICK_MS = 1000 / TICK_RATE;

/** Milliseconds for which a late message is remembered. A link that stalls tends to do it again. */
const MEMORY_MS = 30_000;

/** Milliseconds kept in hand beyond the latest message remembered. */
const MARGIN_MS = 30;

/** Milliseconds behind the earliest message, at most. Past this, a pause is better than always being that late. */
const MAX_BUFFER_MS = 500;

/** Milliseconds. An error of more than this is no jitter, but an outage or a room that stood still. */
const JUMP_MS = 1000;

/** The share by which it runs fast or slow to reach its place: too little to see. */
const MAX_SKEW = 0.05;

/** The time that a watcher sees, in ticks. It keeps as far behind the frames as their jitter calls for. */
export class Playhead {
  time = 0;
  /** Each message's `lag` is the moment, by our clock, at which tick 0 would have to be shown for it to be just in time. */
  private arrivals: { readonly at: number; readonly lag: number }[] = [];
  private lag: number | null = null;
  private earliest = Infinity;
  private movedAt: number | null = null;

  /** Notes that what follows `tick` has come. */
  arrived(tick: number, now: number): void {
    const lag = now - tick * TICK_MS;
    const kept = lag - this.earliest > JUMP_MS ? [] : this.arrivals.filter(({ at }) => now - at < MEMORY_MS);
    this.arrivals = [...kept, { at: now, lag }];
    const lags = this.arrivals.map(({ lag }) => lag);
    this.earliest = Math.min(...lags);
    this.lag = Math.min(Math.max(...lags) + MARGIN_MS, this.earliest + MAX_BUFFER_MS);
  }

  /** Moves on to `now`, but stays within the ticks that there are. */
  advance(now: number, oldest: number, newest: number): void {
    const ticks = (now - (this.movedAt ?? now)) / TICK_MS;
    this.movedAt = now;
    const coasted = this.time + ticks;
    const error = this.lag === null ? 0 : (now - this.lag) / TICK_MS - coasted;
    const limit = error * TICK_MS > JUMP_MS ? error : MAX_SKEW * ticks;
    this.time = clamp(coasted + clamp(error, -limit, limit), oldest, newest);
  }
}
