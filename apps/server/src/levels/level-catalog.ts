// Levels from outside the game: one that a player opens a room on, and those in the server's level folder.

import { ServerError } from '@colyseus/core';
import { type Playable, playableInRoom } from '@throughline/campaign';
import { CUSTOM_LEVEL, REFUSAL } from '@throughline/netcode';
import { FileError, readLevel, step } from '@throughline/sim';
import { boundedStep, fitForRoom, readHostedLevel } from './hosted-level.ts';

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
