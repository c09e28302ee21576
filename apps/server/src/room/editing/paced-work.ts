import { setTimeout as sleep } from 'node:timers/promises';
import { threadCpuMs } from '../../infra/load/thread-cpu.ts';
import { within } from '../../infra/load/watchdog.ts';

/** Milliseconds for which one step may hold up every other room, as reading an uploaded level may. */
const MAX_STEP_MS = 300;

/** The share of a core that one room's editing may take in the long run. */
const SHARE = 0.05;

/** Milliseconds of that share that a room can save up, so that usual edits never wait. */
const SAVED_MS = 4000;

/** Runs one room's jobs in turn, with rests that keep it to its share of the processor. */
export class PacedWork {
  private queue: Promise<void> = Promise.resolve();
  private restUntil = -Infinity;

  constructor(private readonly onFault: (error: unknown) => void) {}

  /** A job does all its work in calls of `step`. */
  add(job: () => Promise<void>): void {
    this.queue = this.queue.then(job).catch(this.onFault);
  }

  /** Throws `TooSlow` if the work is over the limit. On a busy machine, it may be cut short and run again. */
  async step<Result>(work: () => Result): Promise<Result> {
    await sleep(Math.max(0, this.restUntil - performance.now()), undefined, { ref: false });
    const [startedAt, cpuMs] = [performance.now(), threadCpuMs()];
    try {
      return within(MAX_STEP_MS, work);
    } finally {
      this.restUntil = Math.max(this.restUntil, startedAt - SAVED_MS) + (threadCpuMs() - cpuMs) / SHARE;
    }
  }
}
