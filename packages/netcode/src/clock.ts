import { approach, TICK_RATE } from '@throughline/sim';
import { type Arrival, MAX_AHEAD } from './messages.ts';

/** Ticks by which inputs should be early at the worst of the jitter. The rest of the time they wait a little longer. */
const MARGIN_TICKS = 1.25;

/** Reports to steer by, which is a second's worth, and how many of the worst are left to the margin. */
const [WINDOW, OUTLIERS] = [30, 2];

/** The share by which the clock may run fast or slow. Nobody notices 5%. */
const MAX_SLEW = 0.05;

/** Ticks of error past which the clock jumps. Being behind makes inputs late, so it is borne less than being ahead. */
const JUMP = { behind: 4, ahead: 30 };

/** Milliseconds between two messages past which the page must have been frozen or hidden, not merely slow. */
const FREEZE_MS = 250;

/** Reports from which the lead is taken. They are few, since a room in slow motion sends few. */
const LEAD_WINDOW = 8;

/** Ticks of lead on top of the round trip: the two of a message, and one to spare. */
const LEAD_MARGIN = 3;

interface Sent {
  readonly offset: number;
  readonly at: number;
}

const ticksIn = (ms: number): number => (ms * TICK_RATE) / 1000;

/**
 * A client's own count of ticks, kept just far enough ahead of the server's for its inputs to arrive in time. Each
 * report becomes the offset that would have been right, so the clock never overshoots by answering one error twice.
 */
export class Clock {
  /** Ticks to add to local time. */
  private offset: number;
  private target: number;
  private last: Sent = { offset: 0, at: 0 };
  /** By the tick of each recent message's first input. */
  private readonly sends = new Map<number, Sent & { readonly heard: number }>();
  private readonly offsetsNeeded: number[] = [];
  private readonly roundTrips: number[] = [];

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

  /** How far past the server's last word an input must be to arrive in time. In the server's ticks, at whatever pace. */
  get lead(): number {
    return Math.max(0, ...this.roundTrips) + LEAD_MARGIN;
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

  /**
   * Notes that a message whose first input is for `tick` has just left. `heard` is the server's last known tick, and
   * `withheld` counts the inputs that are due by this clock but wait for the server.
   */
  sent(tick: number, heard: number, withheld: number): void {
    // An input that a jump made due is as late as it would have been without the jump, and is no reason for another.
    const offset = this.isSet ? this.last.offset - withheld : tick - 1 - ticksIn(this.now);
    // After a freeze, an input is late because of the freeze, and says nothing about the link.
    if (!this.isSet || this.now - this.last.at < FREEZE_MS) this.sends.set(tick, { offset, at: this.now, heard });
    this.last = { offset: this.isSet ? this.offset : offset, at: this.now };
    for (const old of this.sends.keys()) {
      if (this.sends.size <= 2 * MAX_AHEAD) break;
      this.sends.delete(old);
    }
  }

  /** Takes the server's report on a message. Returns when that was sent, or null if it is nothing to go by. */
  arrived({ tick, slack }: Arrival): number | null {
    const send = this.sends.get(tick);
    if (send === undefined) return null;
    if (this.roundTrips.push(tick - 1 - slack - send.heard) > LEAD_WINDOW) this.roundTrips.shift();
    const isFirst = !this.isSet;
    if (this.offsetsNeeded.push(send.offset - slack + MARGIN_TICKS) > WINDOW) this.offsetsNeeded.shift();
    const worstFirst = this.offsetsNeeded.toSorted((a, b) => b - a);
    this.target = worstFirst[Math.min(OUTLIERS, worstFirst.length >> 1)] as number;
    if (isFirst) this.offset = this.target;
    return send.at;
  }
}
