// Levels from outside the game: one that a player opens a room on, and those in the server's level folder.

import { ServerError } from '@colyseus/core';
import { type Playable, playableInRoom } from '@throughline/campaign';
import { CUSTOM_LEVEL, REFUSAL } from '@throughline/netcode';
import { checkForRoom, FileError, type Level, readLevel, step } from '@throughline/sim';
import { TooHeavy, within } from '../infra/load/watchdog.ts';

/** Milliseconds for which reading a level may hold up every other room. */
const MAX_READ_MS = 300;

/** Milliseconds for one tick: the longest stall that other rooms can catch up after. 100 bouncing balls take far less. */
const MAX_TICK_MS = 500;

/** The same for a level's first ticks. It finds a level that is too heavy from the start cheaply, before anyone has played. */
const OPENING = { ticks: 5, maxMs: 100 };

const guardedStep: typeof step = (level, state, ...rest) =>
  within(state.tick - state.startTick < OPENING.ticks ? OPENING.maxMs : MAX_TICK_MS, () => step(level, state, ...rest));

/** Throws a `FileError`, in the words of `throughline check`, for a level that is faulty or that no room can play. */
export function readHostedLevel(text: string): Level {
  let level: Level;
  try {
    level = within(MAX_READ_MS, () => readLevel(text));
  } catch (error) {
    if (error instanceof TooHeavy)
      throw new FileError([{ path: [], cause: 'is too intricate for a room on this server' }]);
    throw error;
  }
  const problems = checkForRoom(level);
  if (problems.length > 0) throw new FileError(problems);
  return level;
}

/** What one room can play: the game's own levels, the server's, and the one that it was opened on. */
export class LevelCatalog {
  readonly uploaded: Playable | undefined;

  /** `options` are those that the room was created with. Throws a `ServerError` if their level can't be hosted. */
  constructor(
    private readonly hosted: readonly Playable[],
    options: unknown,
  ) {
    const { level }: { level?: unknown } = Object(options);
    if (level === undefined) return;
    try {
      if (typeof level !== 'string') throw new FileError([{ path: [], cause: 'must be sent as text' }]);
      this.uploaded = { id: CUSTOM_LEVEL, level: readHostedLevel(level) };
    } catch (error) {
      throw error instanceof FileError
        ? new ServerError(REFUSAL.level, `This level cannot be hosted: ${error.message}`)
        : error;
    }
  }

  find(id: string | undefined): Playable | undefined {
    return playableInRoom(id) ?? [this.uploaded, ...this.hosted].find((playable) => playable?.id === id);
  }

  /** The limits on bodies and speed bound a tick of the game's own levels. A tick of any other level may throw `TooHeavy`. */
  stepperFor(id: string): typeof step {
    return playableInRoom(id) ? step : guardedStep;
  }
}
