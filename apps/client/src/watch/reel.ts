import { Replay } from '@throughline/replay';
import { download } from '../replays/download.ts';

/** Milliseconds between requests, at least. */
const ASK_MS = 1000;

/** Milliseconds after which a request is given up. An hour's match takes this long on a poor link. */
const PATIENCE_MS = 30_000;

/** The server's replay of a match that may still be running. Each request fetches only what has been added since the last. */
export class Reel {
  replay: Replay | null = null;
  private hasFailed = false;
  private bytes = new Uint8Array();
  private askAt = 0;

  /** `id` is empty for a match that isn't being recorded. */
  constructor(readonly id: string) {}

  /** Whether to expect more of it. */
  get mayGrow(): boolean {
    return this.id !== '' && !this.hasFailed && !this.replay?.complete;
  }

  /** Does nothing if it has asked lately. */
  async extend(now: number): Promise<void> {
    if (this.id === '' || this.replay?.complete || now < this.askAt) return;
    this.askAt = Infinity;
    try {
      this.bytes = (await download(this.id, this.bytes, AbortSignal.timeout(PATIENCE_MS))).bytes;
      this.replay = new Replay(this.bytes);
      this.hasFailed = false;
    } catch {
      // The last few seconds can still be seen, and it will ask again.
      this.hasFailed = true;
    }
    this.askAt = performance.now() + ASK_MS;
  }
}
