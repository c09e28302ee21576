import { clamp, type step, TICK_RATE } from '@throughline/sim';
import { MAX_AHEAD } from './messages.ts';

/** The share of a page's time that simulating may take. The rest is for drawing, and for the player's keys. */
const SHARE = 0.6;

/** Milliseconds of steps in one burst: about two drawn frames. */
const BURST_MS = 30;

/** Ticks that pass while the budget for one burst builds up again. */
const TICKS_PER_BURST = (BURST_MS / SHARE / 1000) * TICK_RATE;

/**
 * How many recent steps give the usual cost of one. The median is used, so that a pause of the page doesn't skew it.
 */
const SAMPLES = 9;

/** A step is charged up to this many times the usual cost. Anything more was most likely a pause. */
const MAX_CHARGE = 4;

/**
 * The processor time that a page may spend on steps, so that it stays responsive however much is moving. Times are in
 * milliseconds.
 */
export class Budget {
  private readonly costs: number[] = Array(SAMPLES).fill(0);
  private stepMs = 0;
  private savedMs = BURST_MS;
  private savedAt: number | null = null;

  /** Steps are timed by `stopwatch`. Without one there is no limit, as suits a program with nothing to draw. */
  constructor(private readonly stopwatch: () => number = () => 0) {}

  /** How many steps may be taken in one burst. */
  get burst(): number {
    return Math.max(1, Math.floor(BURST_MS / this.stepMs));
  }

  /** How many ticks may be predicted: what is left of a burst, once the ticks that really went by have been stepped. */
  get depth(): number {
    return clamp(this.burst - Math.round(TICKS_PER_BURST), 0, MAX_AHEAD);
  }

  /** Whether the budget has recovered from earlier steps, so that another burst may begin. */
  allows(now: number): boolean {
    this.savedMs = Math.min(BURST_MS, this.savedMs + SHARE * Math.max(0, now - (this.savedAt ?? now)));
    this.savedAt = now;
    return this.savedMs > 0;
  }

  /** Wraps a stepper so that its time is charged to this budget. */
  charging(stepper: typeof step): typeof step {
    return (...given) => {
      const start = this.stopwatch();
      const state = stepper(...given);
      this.charge(this.stopwatch() - start);
      return state;
    };
  }

  private charge(ms: number): void {
    this.costs.shift();
    this.costs.push(ms);
    this.stepMs = this.costs.toSorted((a, b) => a - b)[SAMPLES >> 1] as number;
    // Some browsers count in whole milliseconds, where the usual cost reads as 0.
    this.savedMs -= Math.min(ms, MAX_CHARGE * Math.max(1, this.stepMs));
  }
}
