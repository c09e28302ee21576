import { MEASURE_MS } from '../infra/load/capacity.ts';

/** Milliseconds for which a request may wait. A page gives up on joining after 8 s. */
const MAX_WAIT_MS = 5000;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Requests for new rooms, served in order. A burst is let in a few rooms at a time, since only rooms that are playing
 * show what more would cost.
 */
export class WaitingLine {
  private last: Promise<unknown> = Promise.resolve();
  /** Whether the last request waited in vain. Until one finds a place, the others are then not kept waiting. */
  private isFull = false;

  /** `gapMs` lets one room open before the next request is looked at. */
  constructor(private readonly gapMs: number) {}

  /** Calls `find` until it gives a place or throws. Gives null if the time runs out. */
  wait<Place>(find: () => Promise<Place | null>): Promise<Place | null> {
    const giveUpAt = performance.now() + MAX_WAIT_MS;
    const found = this.last.then(async () => {
      for (; ; await sleep(MEASURE_MS / 4)) {
        const place = await find();
        if (place === null && !this.isFull && performance.now() < giveUpAt) continue;
        this.isFull = place === null;
        return place;
      }
    });
    this.last = found.then(
      (place) => (place === null ? undefined : sleep(this.gapMs)),
      () => {},
    );
    return found;
  }
}
