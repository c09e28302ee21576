import { approach, TICK_RATE } from '@throughline/sim';
import { type Arrival, MAX_AHEAD } from './messages.ts';

/** Ticks by which inputs should be early. Reports are whole ticks, so one of these is lost to rounding. */
const MARGIN_TICKS = 2;

/** Reports to steer by, which is three seconds' worth, and how many of the worst are taken for freak stalls. */
const [WINDOW, OUTLIERS] = [90, 2];

/** The share by which the clock may run fast or slow. Nobody notices 5%. */
const MAX_SLEW = 0.05;

/** Ticks of error past which the clock jumps. Being behind makes inputs late, so it is borne less than being ahead. */
const JUMP = { behind: 4, ahead: 30 };

const ticksIn = (ms: number): number => (ms * TICK_RATE) / 1000;

/**
 * A client's own count of ticks, kept just far enough ahead of the server's for its inputs to arrive in time. Each
 * report becomes the offset that would have been right, so the clock never overshoots by answering one error twice.
 */
export class Clock {
  /** Ticks to add to local time. */
  private offset: number;
  private target: number;
  private offsetAtLastSend = 0;
  private readonly offsetsUsed = new Map<number, number>();
  private readonly offsetsNeeded: number[] = [];

  /** Times are in milliseconds, from any origin. */
  constructor(
    tick: number,
    private now: number,
  ) {
    this.offset = tick - ticksIn(now);
    this.target = this.offset;
  }

  /** False until the first report, when the length of the round trip is still unknown. */
  get isSet(): boolean {
    return this.offsetsNeeded.length > 0;
  }

  /** The time in ticks, with a fraction. */
  read(now: number): number {
    const error = this.target - this.offset;
    const slew =
      error > JUMP.behind || -error > JUMP.ahead ? Infinity : MAX_SLEW * ticksIn(Math.max(0, now - this.now));
    this.offset = approach(this.offset, this.target, slew);
    this.now = now;
    return ticksIn(now) + this.offset;
  }

  /** Notes that a message whose first input is for `tick` has just left. */
  sent(tick: number): void {
    // An input that a jump made due is as late as it would have been without the jump, and is no reason for another.
    if (!this.isSet) this.offsetAtLastSend = tick - 1 - ticksIn(this.now);
    this.offsetsUsed.set(tick, this.offsetAtLastSend);
    if (this.isSet) this.offsetAtLastSend = this.offset;
    for (const old of this.offsetsUsed.keys()) {
      if (this.offsetsUsed.size <= 2 * MAX_AHEAD) break;
      this.offsetsUsed.delete(old);
    }
  }

  arrived({ tick, slack }: Arrival): void {
    const used = this.offsetsUsed.get(tick);
    if (used === undefined) return;
    const isFirst = !this.isSet;
    if (this.offsetsNeeded.push(used - slack + MARGIN_TICKS) > WINDOW) this.offsetsNeeded.shift();
    const worstFirst = this.offsetsNeeded.toSorted((a, b) => b - a);
    this.target = worstFirst[Math.min(OUTLIERS, worstFirst.length >> 1)] as number;
    if (isFirst) this.offset = this.target;
  }
}
