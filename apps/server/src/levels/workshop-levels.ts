import type { Playable } from '@throughline/campaign';
import { type LevelVersion, parseWorkshopLevelId } from '@throughline/netcode';
import { FileError, type Level, type LevelFile, loadLevel, readLevel, withoutSolution } from '@throughline/sim';
import { fitForRoom } from './hosted-level.ts';

/** Gives a public level's file, or a sentence that says why not. It doesn't reject. */
export type WorkshopSource = (wanted: LevelVersion) => Promise<{ file: LevelFile } | { refusal: string }>;

/** Levels that are kept besides the one being played: one for each player's vote. */
const MAX_KEPT = 4;

/** After loading a level, which holds up every room, a room waits this many times as long before it loads another. */
const REST_FACTOR = 20;

/** Milliseconds that it waits at least, so that votes can't flood the database. */
const LEAST_REST_MS = 200;

/** The workshop levels that one room has fetched. */
export class WorkshopLevels {
  private kept: Playable[] = [];
  private playing: { readonly playable: Playable; readonly text: string } | undefined;
  /** The level that the last fetch failed to get, until `isSettled` has said so. */
  private refusedId: string | null = null;
  private restsUntil = 0;

  constructor(private readonly source: WorkshopSource) {}

  /** The file of the workshop level that is being played, by which a saved room can resume with no database. */
  get playingText(): string | undefined {
    return this.playing?.text;
  }

  find(id: string | undefined): Playable | undefined {
    return [this.playing?.playable, ...this.kept].find((playable) => playable?.id === id);
  }

  /** Call it with every level that the room moves to. */
  notePlaying(playable: Playable): void {
    const isWorkshop = parseWorkshopLevelId(playable.id) !== null;
    this.playing = isWorkshop ? { playable, text: JSON.stringify(withoutSolution(playable.level.file)) } : undefined;
  }

  /** For a saved room. A level that this release can't read is left out, like one that has gone from the level folder. */
  restore(id: string, text: string): void {
    const level = orRefusal(() => readLevel(text));
    if (typeof level !== 'string') this.playing = { playable: { id, level }, text };
  }

  /** Whether `find` has its last word on this id. If not, the level is fetched: ask again on a later turn. */
  isSettled(id: string): boolean {
    if (parseWorkshopLevelId(id) === null || this.find(id)) return true;
    if (id === this.refusedId) {
      this.refusedId = null;
      return true;
    }
    if (performance.now() >= this.restsUntil) void this.fetch(id);
    return false;
  }

  /** Makes a workshop level known to `find`, or returns why it can't be. Any other id is left alone. */
  async fetch(id: string): Promise<string | null> {
    const wanted = parseWorkshopLevelId(id);
    if (wanted === null) return null;
    this.restsUntil = Infinity;
    const answer = await this.source(wanted);
    const began = performance.now();
    const level = 'file' in answer ? orRefusal(() => loadLevel(answer.file)) : answer.refusal;
    this.restsUntil = began + LEAST_REST_MS + REST_FACTOR * (performance.now() - began);
    if (typeof level === 'string') this.refusedId = id;
    else this.kept = [{ id, level }, ...this.kept].slice(0, MAX_KEPT);
    return typeof level === 'string' ? level : null;
  }
}

/** The level met the limit of time when it was published, so it is not timed again. */
function orRefusal(load: () => Level): Level | string {
  try {
    return fitForRoom(load());
  } catch (error) {
    if (error instanceof FileError) return `This level cannot be hosted: ${error.message}`;
    throw error;
  }
}
