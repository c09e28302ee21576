// The limits on a level that a stranger made.

import { checkForRoom, FileError, type Level, readLevel, type State, step, withinWork } from '@throughline/sim';
import { TooSlow, within } from '../infra/load/watchdog.ts';

/** Milliseconds for which reading a level may hold up every other room. */
const MAX_READ_MS = 300;

/**
 * Units of work for one tick, and for each of a level's first few, which finds a level that is too heavy from the start
 * before anyone has played. A pit of 90 bouncing balls takes 200,000. The most takes a slow core about half a second,
 * which is the longest stall that other rooms can catch up after.
 */
const MAX_WORK = { tick: 10_000_000, openingTick: 2_000_000, openingTicks: 5 };

/** The units of work that the tick after a state may take. */
export const workLimitAfter = ({ tick, startTick }: State): number =>
  tick - startTick < MAX_WORK.openingTicks ? MAX_WORK.openingTick : MAX_WORK.tick;

export const boundedStep: typeof step = (level, state, inputs, commands) =>
  withinWork(workLimitAfter(state), () => step(level, state, inputs, commands)).result;

/** Throws a `FileError`, in the words of `throughline check`, for a level that is faulty or that no room can play. */
export function readHostedLevel(text: string): Level {
  try {
    return fitForRoom(within(MAX_READ_MS, () => readLevel(text)));
  } catch (error) {
    if (error instanceof TooSlow)
      throw new FileError([{ path: [], cause: 'is too intricate for a room on this server' }]);
    throw error;
  }
}

export function fitForRoom(level: Level): Level {
  const problems = checkForRoom(level);
  if (problems.length > 0) throw new FileError(problems);
  return level;
}
