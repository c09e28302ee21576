import { TICK_RATE } from '@throughline/sim';

export interface Rate {
  readonly count: number;
  readonly seconds: number;
}

/** A sliding window in game time, so that it needs no clock. */
export class RateLimit {
  private ticks: number[] = [];

  constructor(private readonly rate: Rate) {}

  /** Counts one more at this tick, or gives false if the window is full. */
  take(tick: number): boolean {
    this.ticks = this.ticks.filter((then) => tick - then < this.rate.seconds * TICK_RATE);
    if (this.ticks.length >= this.rate.count) return false;
    this.ticks.push(tick);
    return true;
  }
}
