import type { Logger } from 'pino';

/** Milliseconds that a process must be behind, more than it is on time, to be overloaded. It takes as long to recover. */
const OVERLOAD_MS = 2000;

/** The most milliseconds that one report of being behind counts for, so that a single stall of any length is not enough. */
const MAX_REPORT_MS = 100;

const OVERLOADED = 'This server is running late, and is too busy to open another room; try again in a few minutes.';

/** Whether ticks have been running late for long enough that another room would make it worse for everyone. */
export class Overload {
  private behindMs = 0;
  private reportedAt = 0;
  private isLate = false;

  constructor(private readonly log: Logger) {}

  /** Why no room may be opened here, while that is so. */
  get cause(): string | null {
    return this.isLate ? OVERLOADED : null;
  }

  /** The scheduler's callback. It is not called again once there are no rooms, so that resets the overload. */
  readonly report = (isBehind: boolean, now: number, rooms: number): void => {
    const ms = now - this.reportedAt;
    this.reportedAt = now;
    if (isBehind) this.behindMs = Math.min(OVERLOAD_MS, this.behindMs + Math.min(ms, MAX_REPORT_MS));
    else this.behindMs = rooms === 0 ? 0 : Math.max(0, this.behindMs - ms);
    if (this.behindMs !== (this.isLate ? 0 : OVERLOAD_MS)) return;
    this.isLate = !this.isLate;
    if (this.isLate) this.log.warn({ rooms }, 'Ticks are running late, so new rooms are refused');
    else this.log.info({ rooms }, 'Ticks are on time again, so new rooms are taken');
  };
}
