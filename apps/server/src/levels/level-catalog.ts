// Levels from outside the game: one that a player opens a room on, those in the server's level folder, and the workshop's.

import { ServerError } from '@colyseus/core';
import { type Playable, playableInRoom, ROOM_PLAYABLES } from '@throughline/campaign';
import { CUSTOM_LEVEL, REFUSAL } from '@throughline/netcode';
import { FileError, readLevel, step } from '@throughline/sim';
import { boundedStep, fitForRoom, readHostedLevel } from './hosted-level.ts';
import { WorkshopLevels, type WorkshopSource } from './workshop-levels.ts';

const NO_WORKSHOP: WorkshopSource = async () => ({ refusal: 'There is no workshop.' });

/** What one room can play: the game's own levels, the server's, the workshop's, and the one that it was opened on. */
export class LevelCatalog {
  readonly uploaded: Playable | undefined;
  readonly uploadedText: string | null = null;
  readonly workshop: WorkshopLevels;
  private offersSolo = false;

  /** `options` are those that the room was created with. Throws a `ServerError` if their level can't be hosted. */
  constructor(
    private readonly hosted: readonly Playable[],
    options: unknown,
    source = NO_WORKSHOP,
    read = readHostedLevel,
  ) {
    this.workshop = new WorkshopLevels(source);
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
  static restore(hosted: readonly Playable[], upload: string | null, source = NO_WORKSHOP): LevelCatalog {
    return new LevelCatalog(hosted, { level: upload ?? undefined }, source, (text) => fitForRoom(readLevel(text)));
  }

  /** The level that a new room's options ask it to open on, if any. Throws a `ServerError` if there is no such level. */
  async openingLevel(options: unknown): Promise<Playable | undefined> {
    const { chamber }: { chamber?: unknown } = Object(options);
    if (this.uploaded || chamber === undefined) return this.uploaded;
    const id = typeof chamber === 'string' ? chamber : '';
    const [refusal, playable] = [await this.workshop.fetch(id), this.findFirst(id)];
    if (playable) return playable;
    throw new ServerError(REFUSAL.level, refusal ?? 'There is no level of that name that a room can play.');
  }

  /** For the level that a room opens on. If that is a solo chamber, as for a ranked run, it can go on to the others. */
  findFirst(id: string): Playable | undefined {
    this.offersSolo = playableInRoom(id) !== undefined && this.find(id) === undefined;
    return this.find(id);
  }

  find(id: string | undefined): Playable | undefined {
    return (
      (this.offersSolo ? playableInRoom(id) : ROOM_PLAYABLES.find((playable) => playable.id === id)) ??
      this.workshop.find(id) ??
      [this.uploaded, ...this.hosted].find((playable) => playable?.id === id)
    );
  }

  /** The limits on bodies and speed bound a tick of the game's own levels. A tick of any other level may throw `TooMuchWork`. */
  stepperFor(id: string): typeof step {
    return playableInRoom(id) ? step : boundedStep;
  }
}
