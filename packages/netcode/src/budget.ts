import { clamp, type step, TICK_RATE } from '@throughline/sim';
import { MAX_AHEAD } from './messages.ts';

/** The share of a page's time that simulating may take. The rest is for drawing, and for the player's keys. */
const SHARE = 0.6;

/** Milliseconds of steps in one go: about two frames. */
const BURST_MS = 30;

/** Ticks that go by while a burst is paid for. */
const TICKS_PER_BURST = (BURST_MS / SHARE / 1000) * TICK_RATE;

/** How many of the latest steps give the usual cost of one. It is their median, which a pause of the page doesn't move. */
const SAMPLES = 9;

/** A step is charged up to this many times the usual cost. Anything more was most likely a pause. */
const MAX_CHARGE = 4;

/** The time that a page may spend on steps, so that it stays responsive however much is moving. Times are in milliseconds. */
export class Budget {
  private readonly costs: number[] = Array(SAMPLES).fill(0);
  private stepMs = 0;
  private savedMs = BURST_MS;
  private savedAt: number | null = null;

  /** Steps are timed by `stopwatch`. Without one there is no limit, as suits a program with nothing to draw. */
  constructor(private readonly stopwatch: () => number = () => 0) {}

  /** How many steps may be taken in one go. */
  get burst(): number {
    return Math.max(1, Math.floor(BURST_MS / this.stepMs));
  }

  /** How many ticks may be predicted: what is left of a burst, once the ticks that really went by have been stepped. */
  get depth(): number {
    return clamp(this.burst - Math.round(TICKS_PER_BURST), 0, MAX_AHEAD);
  }

  /** Whether earlier steps have been paid for, so that another burst may begin. */
  allows(now: number): boolean {
    this.savedMs = Math.min(BURST_MS, this.savedMs + SHARE * Math.max(0, now - (this.savedAt ?? now)));
    this.savedAt = now;
    return this.savedMs > 0;
  }

  /** The same stepper, charged to this budget. */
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
