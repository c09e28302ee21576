// Levels from outside the game: one that a player opens a room on, and those in the server's level folder.

import { ServerError } from '@colyseus/core';
import { type Playable, playableInRoom } from '@throughline/campaign';
import { CUSTOM_LEVEL, REFUSAL } from '@throughline/netcode';
import { checkForRoom, FileError, type Level, readLevel, step, withinWork } from '@throughline/sim';
import { TooSlow, within } from '../infra/load/watchdog.ts';

/** Milliseconds for which reading a level may hold up every other room. */
const MAX_READ_MS = 300;

/**
 * Units of work for one tick, and for each of a level's first few, which finds a level that is too heavy from the start
 * before anyone has played. A pit of 90 bouncing balls takes 200,000. The most takes a slow core about half a second,
 * which is the longest stall that other rooms can catch up after.
 */
const MAX_WORK = { tick: 10_000_000, openingTick: 2_000_000, openingTicks: 5 };

const boundedStep: typeof step = (level, state, inputs, commands) => {
  const limit = state.tick - state.startTick < MAX_WORK.openingTicks ? MAX_WORK.openingTick : MAX_WORK.tick;
  return withinWork(limit, () => step(level, state, inputs, commands)).result;
};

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

function fitForRoom(level: Level): Level {
  const problems = checkForRoom(level);
  if (problems.length > 0) throw new FileError(problems);
  return level;
}

/** What one room can play: the game's own levels, the server's, and the one that it was opened on. */
export class LevelCatalog {
  readonly uploaded: Playable | undefined;
  readonly uploadedText: string | null = null;

  /** `options` are those that the room was created with. Throws a `ServerError` if their level can't be hosted. */
  constructor(
    private readonly hosted: readonly Playable[],
    options: unknown,
    read = readHostedLevel,
  ) {
    const { level }: { level?: unknown } = Object(options);
    if (level === undefined) return;
    try {
      if (typeof level !== 'string') throw new FileError([{ path: [], cause: 'must be sent as text' }]);
      this.uploaded = { id: CUSTOM_LEVEL, level: read(level) };
      this.uploadedText = level;
    } catch (error) {
      throw error instanceof FileError
        ? new ServerError(REFUSAL.level, `This level cannot be hosted: ${error.message}`)
        : error;
    }
  }

  /** For a saved room. Its level has met the limit of time once, and a process that has just started is at its slowest. */
  static restore(hosted: readonly Playable[], upload: string | null): LevelCatalog {
    return new LevelCatalog(hosted, { level: upload ?? undefined }, (text) => fitForRoom(readLevel(text)));
  }

  find(id: string | undefined): Playable | undefined {
    return playableInRoom(id) ?? [this.uploaded, ...this.hosted].find((playable) => playable?.id === id);
  }

  /** The limits on bodies and speed bound a tick of the game's own levels. A tick of any other level may throw `TooMuchWork`. */
  stepperFor(id: string): typeof step {
    return playableInRoom(id) ? step : boundedStep;
  }
}
