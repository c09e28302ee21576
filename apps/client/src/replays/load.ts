// Getting a replay from wherever it is. Each failure is a `ReplayError`, whose message says why.

import { REPLAY_LIMITS, Replay, ReplayError } from '@throughline/replay';
import { BEST, LOCAL, replayFileHref } from './paths.ts';
import { bestRuns } from './shelf.ts';
import { keptEntries, keptFile, lastOpened } from './store.ts';

export interface Loaded {
  readonly replay: Replay;
  readonly bytes: Uint8Array;
}

function checkSize(bytes: number): void {
  if (bytes > REPLAY_LIMITS.fileBytes) {
    throw new ReplayError(`the file is larger than the limit of ${REPLAY_LIMITS.fileBytes / 1e6} MB.`);
  }
}

const refuse = (why: string) => (): never => {
  throw new ReplayError(why);
};

export async function readReplay(file: Blob): Promise<Loaded> {
  checkSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer().catch(refuse('the file could not be read.')));
  return { replay: new Replay(bytes), bytes };
}

async function download(id: string): Promise<Blob> {
  const noAnswer = refuse('the server did not answer; check that it is still running.');
  const response = await fetch(replayFileHref(id)).catch(noAnswer);
  if (response.status === 404)
    throw new ReplayError('the server has no such replay; it may have been deleted to make room.');
  if (!response.ok) throw new ReplayError(`the server answered with error ${response.status}; try again later.`);
  checkSize(Number(response.headers.get('content-length')));
  return response.blob().catch(noAnswer);
}

async function fileOf(id: string): Promise<Blob | undefined> {
  if (id === '') return lastOpened();
  if (id.startsWith(LOCAL)) return keptFile(id);
  if (!id.startsWith(BEST)) return download(id);
  const best = bestRuns(await keptEntries()).get(id.slice(BEST.length));
  return best && keptFile(best.id);
}

export async function loadReplay(id: string): Promise<Loaded> {
  const file = await fileOf(id);
  if (file) return readReplay(file);
  throw new ReplayError('it is not in this browser. Play on one machine stays there, unless its file is sent.');
}

/** The sentence for a player. Any other error is a fault of the game's, and is thrown on. */
export function sentenceFor(lead: string, error: unknown): string {
  if (error instanceof ReplayError) return `${lead}: ${error.message}`;
  throw error;
}
