/** Milliseconds of work that a room is due on each of its ticks: several times what a chamber takes. */
const OWN_MS_PER_TICK = 1;

/** Milliseconds that a room can save up, for a burst. */
const OWN_SAVINGS_MS = 100;

/** The share of the process's time that rooms past their due have between them, and how much of it can be saved. */
const COMMON = { share: 0.4, savingsMs: 100 };

/** Shares a process's time among its rooms. One that needs more than its due plays in slow motion, and no other does. */
export class Rations {
  private commonMs = COMMON.savingsMs;
  private countedAt: number;

  /** `now` gives the time, and `spent` the processor time so far, both in milliseconds. */
  constructor(
    private readonly now: () => number,
    private readonly spent: () => number,
  ) {
    this.countedAt = now();
  }

  /** Makes a function for one room to offer each tick to. It plays the tick, or leaves it out. */
  forRoom(): (tick: () => void) => void {
    let ownMs = OWN_SAVINGS_MS;
    return (tick) => {
      const now = this.now();
      this.commonMs = Math.min(COMMON.savingsMs, this.commonMs + COMMON.share * (now - this.countedAt));
      this.countedAt = now;
      ownMs = Math.min(OWN_SAVINGS_MS, ownMs + OWN_MS_PER_TICK);
      const isDue = ownMs > 0;
      if (!isDue && this.commonMs <= 0) return;
      // Processor time is a system call, so a room with ample savings goes by the clock, which alone can't put it in debt.
      const before = ownMs > OWN_SAVINGS_MS / 2 ? null : this.spent();
      tick();
      // The process's time includes its compiler's and collector's threads, so it can run faster than the clock.
      const cost = Math.min(this.now() - now, before === null ? OWN_SAVINGS_MS / 2 : this.spent() - before);
      if (isDue) ownMs -= cost;
      else this.commonMs -= cost;
    };
  }
}
