// A level inside every stated limit can still take seconds to read, much of that in libraries whose work can't be counted.
// So reading one that a player chose has a timeout. The work is pure, so there is nothing to undo.

import { createContext, Script } from 'node:vm';
import { threadCpuMs } from './thread-cpu.ts';

/** The work timed out because of its own cost, not because the machine was busy. */
export class TooSlow extends Error {}

const call = new Script('work()');
const context = createContext({ work: null });

/**
 * Throws `TooSlow` if `work` needs more than `ms` of processor time. If the machine was busy, it retries with a longer
 * timeout.
 */
export function within<Result>(ms: number, work: () => Result): Result {
  for (let timeout = ms; ; ) {
    const before = threadCpuMs();
    context.work = work;
    try {
      return call.runInContext(context, { timeout });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      const usedMs = threadCpuMs() - before;
      if (usedMs >= ms * LEAST_CPU_SHARE) throw new TooSlow();
      timeout = Math.ceil(timeout * Math.min(RETRY.most, (RETRY.spare * ms) / usedMs));
    } finally {
      context.work = null;
    }
  }
}

/** The share of `ms` that timed-out work must have spent on the processor to count as too heavy. */
const LEAST_CPU_SHARE = 0.9;

/**
 * Each attempt blocks every room, so a retry gets only the time that the last attempt suggests: times `spare`, and
 * growing by `most` at most.
 */
const RETRY = { spare: 1.25, most: 5 };
