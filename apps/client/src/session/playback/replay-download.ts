import { Replay } from '@throughline/replay';
import { download, ServerUnavailable } from '../recording/download.ts';

/** Milliseconds between requests, at least. */
const POLL_MS = 1000;

/** Milliseconds after which a request is given up. An hour's match takes this long on a poor link. */
const TIMEOUT_MS = 30_000;

/**
 * How many downloads with nothing new, once the room has moved on, show that an unfinished file will never be finished.
 */
const IDLE_ANSWERS = 3;

/** The server's replay of a match that may still be running. Each request fetches only what has been added since the last. */
export class ReplayDownload {
  replay: Replay | null = null;
  /** Set once the room has stopped recording this one. */
  isOver = false;
  private isRefused = false;
  private idleAnswers = 0;
  private bytes = new Uint8Array();
  private nextPollAt = 0;

  /** `id` is empty for a match that isn't being recorded. `start` is the game's own tick at the replay's tick 0. */
  constructor(
    readonly id: string,
    readonly start: number,
  ) {}

  /** The game's own tick up to which it has scenes. */
  get end(): number {
    return this.replay ? this.start + this.replay.ticks : -Infinity;
  }

  /** Whether to expect more of it. */
  get mayGrow(): boolean {
    return this.id !== '' && !this.isRefused && !this.replay?.complete && this.idleAnswers < IDLE_ANSWERS;
  }

  /** Fetches what has been added. Does nothing if the last request was recent. */
  async extend(now: number): Promise<void> {
    if (this.id === '' || this.replay?.complete || now < this.nextPollAt) return;
    this.nextPollAt = Infinity;
    try {
      const { bytes } = await download(this.id, this.bytes, AbortSignal.timeout(TIMEOUT_MS));
      const hasGrown = bytes.length !== this.bytes.length;
      this.idleAnswers = this.isOver && !hasGrown ? this.idleAnswers + 1 : 0;
      if (hasGrown) this.replay = new Replay(bytes);
      [this.bytes, this.isRefused] = [bytes, false];
    } catch (error) {
      // Playback waits for a bad link, but skips a file that is gone. Either way the request is repeated.
      this.isRefused = !(error instanceof ServerUnavailable);
    }
    this.nextPollAt = performance.now() + POLL_MS;
  }
}
