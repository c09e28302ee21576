// A level inside every stated limit can still take seconds over one tick, in more ways than could be counted. So work on a
// level that a player chose is cut off by the clock. It is all pure, so there is nothing to undo.

import { createContext, Script } from 'node:vm';
import { threadCpuMs } from './thread-cpu.ts';

/** The work was cut off, and its own cost was the cause. */
export class TooHeavy extends Error {}

const call = new Script('work()');
const context = createContext({ work: null });

/** Throws `TooHeavy` if `work` needs more than `ms` of processor time. If it was held up, it is tried again with more patience. */
export function within<Result>(ms: number, work: () => Result): Result {
  for (let timeout = ms; ; ) {
    const before = threadCpuMs();
    context.work = work;
    try {
      return call.runInContext(context, { timeout });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      const usedMs = threadCpuMs() - before;
      if (usedMs >= ms * BLAME) throw new TooHeavy();
      timeout = Math.ceil(timeout * Math.min(PATIENCE.most, (PATIENCE.spare * ms) / usedMs));
    } finally {
      context.work = null;
    }
  }
}

/** The share of its time that cut-off work must have had the processor for. */
const BLAME = 0.9;

/** Each try holds up every room, so the next is given what the last one's pace says it needs: with this to spare, up to this factor. */
const PATIENCE = { spare: 1.25, most: 5 };
