// Getting a replay's file from the server, for the viewer and for a spectator who rewinds.

import { SERVER_HEADER } from '@throughline/netcode';
import { REPLAY_LIMITS, ReplayError } from '@throughline/replay';
import { hrefOf } from '../../lib/base-path.ts';
import { whyNoAnswer } from '../server-api.ts';

/** Milliseconds since its last write within which a file is taken to be growing: two blocks, and the headers' rounding. */
const GROWING_MS = 12_000;

export interface Download {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Whether the server has only just written to it. */
  readonly isFresh: boolean;
}

export function checkSize(bytes: number): void {
  if (bytes > REPLAY_LIMITS.fileBytes) {
    throw new ReplayError(`the file is larger than the limit of ${REPLAY_LIMITS.fileBytes / 1e6} MB.`);
  }
}

/** A failure that may be temporary. */
export class ServerUnavailable extends ReplayError {}

function noAnswer(): never {
  throw new ServerUnavailable(whyNoAnswer().replace('T', 't'));
}

/** Fetches only what has been added to `known`. Each failure is a `ReplayError`, whose message says why. */
export async function download(id: string, known = new Uint8Array(), signal?: AbortSignal): Promise<Download> {
  // A range that starts at the very end would be refused.
  const from = Math.max(0, known.length - 1);
  const response = await fetch(hrefOf(`/api/replays/${encodeURIComponent(id)}`), {
    headers: from > 0 ? { range: `bytes=${from}-` } : {},
    cache: 'no-store',
    signal,
  }).catch(noAnswer);
  const { status, headers } = response;
  // A tunnel whose server is away answers 404 too.
  if (status === 404 && headers.has(SERVER_HEADER))
    throw new ReplayError(
      'the server has no such replay; it was deleted to make room, or nobody moved in it, or the link is wrong.',
    );
  if (!response.ok) throw new ServerUnavailable(`the server answered with error ${status}; try again later.`);
  checkSize(Number(headers.get('content-length')));
  const parts = [known.subarray(0, status === 206 ? from : 0), await response.arrayBuffer().catch(noAnswer)];
  // Both times are the server's, so this machine's clock may be wrong.
  const ageMs = Date.parse(headers.get('date') ?? '') - Date.parse(headers.get('last-modified') ?? '');
  return { bytes: new Uint8Array(await new Blob(parts).arrayBuffer()), isFresh: ageMs <= GROWING_MS };
}
