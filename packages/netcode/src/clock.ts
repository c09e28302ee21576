import { approach, clamp, TICK_RATE } from '@throughline/sim';
import { type Arrival, MAX_AHEAD } from './messages.ts';

/** Ticks by which inputs should arrive early when the jitter is at its worst. */
const MARGIN_TICKS = 1.875;

/** How many arrival reports the clock steers by (a second's worth), and how many of the worst it ignores. */
const [WINDOW, OUTLIERS] = [30, 2];

/**
 * When this many reports in a row are this many ticks better than the clock allows for, the older ones are forgotten.
 * That is no jitter: the server has lost time in a stall.
 */
const SHIFT = { reports: 4, ticks: 10 };

/** The share by which the clock may run fast or slow. Nobody notices 5%. */
const USUAL_SLEW = 0.05;

/** A clock that is over `past` ticks ahead slows by a further `perTick` for each, down to half speed. */
const BRAKE = { past: 2, perTick: 1 / 15, most: 0.5 };

/** Ticks of error past which the clock jumps. Being behind makes inputs late, so less of it is tolerated. */
const JUMP = { behind: 4, ahead: 20 };

/** Milliseconds between two messages past which the page must have been frozen or hidden, not merely slow. */
const FREEZE_MS = 250;

/** How many reports `lead` is taken from. They are few, because a room in slow motion sends few. */
const LEAD_WINDOW = 8;

/** Ticks added to the round trip in `lead`: one to the end of a turn, and one to spare. */
const LEAD_MARGIN = 2;

interface Sent {
  readonly offset: number;
  readonly at: number;
}

const ticksIn = (ms: number): number => (ms * TICK_RATE) / 1000;

/**
 * A client's tick clock, kept just far enough ahead of the server's for its inputs to arrive in time. Each arrival
 * report is turned into the offset that would have been right, so the clock never corrects one error twice.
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

  /** How many ticks past the last one received an input must be, to arrive in time. It holds in slow motion too. */
  get lead(): number {
    return Math.ceil(Math.max(0, ...this.roundTrips)) + LEAD_MARGIN;
  }

  /** The time in ticks, with a fraction. */
  read(now: number): number {
    const error = this.target - this.offset;
    const share = clamp((-error - BRAKE.past) * BRAKE.perTick, USUAL_SLEW, BRAKE.most);
    const slew = error > JUMP.behind || -error > JUMP.ahead ? Infinity : share * ticksIn(Math.max(0, now - this.now));
    this.offset = approach(this.offset, this.target, slew);
    this.now = now;
    return ticksIn(now) + this.offset;
  }

  /**
   * Notes that a message whose first input is for `tick` has just left. `heard` is the server's last known tick, and
   * `withheld` counts the inputs that are due by this clock but wait for the server.
   */
  sent(tick: number, heard: number, withheld: number): void {
    // The offset from before any jump is recorded, so that inputs which the jump made due don't cause another jump.
    const offset = this.isSet ? this.last.offset - withheld : tick - ticksIn(this.now);
    // After a freeze, an input is late because of the freeze, and says nothing about the link.
    if (!this.isSet || this.now - this.last.at < FREEZE_MS) this.sends.set(tick, { offset, at: this.now, heard });
    this.last = { offset: this.isSet ? this.offset : offset, at: this.now };
    for (const old of this.sends.keys()) {
      if (this.sends.size <= 2 * MAX_AHEAD) break;
      this.sends.delete(old);
    }
  }

  /** Takes the server's report on a message. Returns when the message was sent, or null if the report is unusable. */
  arrived({ tick, slack }: Arrival): number | null {
    const send = this.sends.get(tick);
    if (send === undefined) return null;
    if (this.roundTrips.push(tick + 1 - slack - send.heard) > LEAD_WINDOW) this.roundTrips.shift();
    const isFirst = !this.isSet;
    if (this.offsetsNeeded.push(send.offset - slack + MARGIN_TICKS) > WINDOW) this.offsetsNeeded.shift();
    if (Math.max(...this.offsetsNeeded.slice(-SHIFT.reports)) < this.target - SHIFT.ticks)
      this.offsetsNeeded.splice(0, this.offsetsNeeded.length - SHIFT.reports);
    const worstFirst = this.offsetsNeeded.toSorted((a, b) => b - a);
    this.target = worstFirst[Math.min(OUTLIERS, worstFirst.length >> 1)] as number;
    if (isFirst) this.offset = this.target;
    return send.at;
  }
}
