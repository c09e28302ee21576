// Getting a replay from wherever it is. Each failure is a `ReplayError`, whose message says why.

import { Replay, ReplayError, seal } from '@throughline/replay';
import { checkSize, download } from './download.ts';
import { BEST, isOpened, isOwn, LOCAL } from './paths.ts';
import { bestRuns } from './retention.ts';
import { openedFile, storedFile, storedReplays } from './store.ts';

/** Milliseconds for which a download waits for the rest of a running match. */
const TIMEOUT_MS = 15_000;

export interface LoadedReplay {
  readonly replay: Replay;
  readonly bytes: Uint8Array;
  /** Whether it lacks its end only because its match is still being played. */
  readonly isRunning: boolean;
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  checkSize(file.size);
  const read = await file.arrayBuffer().catch(() => {
    throw new ReplayError('the file could not be read.');
  });
  return new Uint8Array(read);
}

const loaded = (bytes: Uint8Array): LoadedReplay => ({ replay: new Replay(bytes), bytes, isRunning: false });

export const readReplay = async (file: Blob): Promise<LoadedReplay> => loaded(await bytesOf(file));

async function recordedFile(id: string): Promise<Blob | undefined> {
  if (id.startsWith(LOCAL)) return storedFile(id);
  const best = bestRuns(await storedReplays()).get(id.slice(BEST.length));
  return best && storedFile(best.id);
}

export async function loadReplay(id: string): Promise<LoadedReplay> {
  if (!isOwn(id)) {
    const { bytes, isFresh } = await download(id);
    const replay = new Replay(bytes);
    return { replay, bytes, isRunning: isFresh && !replay.complete };
  }
  if (isOpened(id)) {
    const file = await openedFile(id);
    if (file) return readReplay(file);
    throw new ReplayError('its file is not in this browser. Open the file in Replays.');
  }
  const file = await recordedFile(id);
  // The store takes only whole blocks, so a recording with no end is one whose page was closed or is still playing.
  if (file) return loaded(seal(await bytesOf(file)));
  throw new ReplayError('it is not in this browser. Play on one machine stays there, unless its file is sent.');
}

/** The file to save. A running match's is all that the server has by now, with an end put on it. */
export async function fileToSave(
  id: string,
  { bytes, isRunning }: Pick<LoadedReplay, 'bytes' | 'isRunning'>,
): Promise<Uint8Array> {
  if (!isRunning) return bytes;
  // Only a request for the whole file has the server write its latest ticks. Without an answer,
  // what is on the screen is still worth saving.
  const latest = await download(id, undefined, AbortSignal.timeout(TIMEOUT_MS)).catch(() => ({ bytes }));
  return seal(latest.bytes);
}

/** Words a `ReplayError` for a player. Any other error is a bug, and is rethrown. */
export function sentenceFor(lead: string, error: unknown): string {
  if (error instanceof ReplayError) return `${lead}: ${error.message}`;
  throw error;
}
