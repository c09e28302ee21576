// A level inside every stated limit can still take seconds over one tick, in more ways than could be counted. So work on a
// level that a player chose is cut off by the clock. It is all pure, so there is nothing to undo.

import { createContext, Script } from 'node:vm';

/** The work was cut off, and its own cost was the cause. */
export class TooHeavy extends Error {}

const call = new Script('work()');
const context = createContext({ work: null });

/** Milliseconds of processor time that this process has used. Unlike the clock, it stands still while others run. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Throws `TooHeavy` if `work` needs more than `ms`. If it is the machine that is busy, it tries again with more patience. */
export function within<Result>(ms: number, work: () => Result): Result {
  for (let timeout = ms; ; timeout *= 2) {
    const before = cpuMs();
    context.work = work;
    try {
      return call.runInContext(context, { timeout });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      if (cpuMs() - before > ms * BLAME) throw new TooHeavy();
    } finally {
      context.work = null;
    }
  }
}

/** The share of its time that cut-off work must have had the processor for. */
const BLAME = 0.9;
