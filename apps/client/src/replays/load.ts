// Getting a replay from wherever it is. Each failure is a `ReplayError`, whose message says why.

import { Replay, ReplayError } from '@throughline/replay';
import { checkSize, download } from './download.ts';
import { BEST, isOwn, LOCAL } from './paths.ts';
import { bestRuns } from './shelf.ts';
import { keptEntries, keptFile, lastOpened } from './store.ts';

export interface Loaded {
  readonly replay: Replay;
  readonly bytes: Uint8Array;
  /** Whether it lacks its end only because its match is still being played. */
  readonly isRunning: boolean;
}

export async function readReplay(file: Blob): Promise<Loaded> {
  checkSize(file.size);
  const read = await file.arrayBuffer().catch(() => {
    throw new ReplayError('the file could not be read.');
  });
  const bytes = new Uint8Array(read);
  return { replay: new Replay(bytes), bytes, isRunning: false };
}

async function ownFile(id: string): Promise<Blob | undefined> {
  if (id === '') return lastOpened();
  if (id.startsWith(LOCAL)) return keptFile(id);
  const best = bestRuns(await keptEntries()).get(id.slice(BEST.length));
  return best && keptFile(best.id);
}

export async function loadReplay(id: string): Promise<Loaded> {
  if (!isOwn(id)) {
    const { bytes, isFresh } = await download(id);
    const replay = new Replay(bytes);
    return { replay, bytes, isRunning: isFresh && !replay.complete };
  }
  const file = await ownFile(id);
  if (file) return readReplay(file);
  throw new ReplayError('it is not in this browser. Play on one machine stays there, unless its file is sent.');
}

/** The sentence for a player. Any other error is a fault of the game's, and is thrown on. */
export function sentenceFor(lead: string, error: unknown): string {
  if (error instanceof ReplayError) return `${lead}: ${error.message}`;
  throw error;
}
