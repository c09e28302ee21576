// The end of a recording, on its way into IndexedDB. A page that is closing can't finish a transaction, but it can
// write to localStorage, where the next page finds it.

import { listedReplaySchema } from '@throughline/netcode';
import * as z from 'zod';
import { keysStartingWith, readText, removeText, writeText } from '../../lib/storage.ts';
import type { StoredReplay } from './retention.ts';

const PREFIX = 'throughline.replay-tail.';

/** Several blocks of the busiest play. More could crowd progress and levels out of localStorage. */
const MAX_BYTES = 500_000;

const count = z.int().min(0);

const tailSchema = z.object({
  format: z.literal(1),
  entry: listedReplaySchema.extend({
    layout: count.optional(),
    runTicks: count.nullable(),
    bytes: count,
    pieces: count,
  }),
  pieces: z.array(z.base64()),
});

/** The last pieces of the replay that `entry` describes. */
export interface Tail {
  readonly entry: StoredReplay;
  readonly pieces: readonly Uint8Array[];
}

const toBase64 = (bytes: Uint8Array): string => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

const fromBase64 = (text: string): Uint8Array => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export function writeTail({ entry, pieces }: Tail): void {
  if (pieces.reduce((sum, { length }) => sum + length, 0) > MAX_BYTES) return;
  writeText(PREFIX + entry.id, JSON.stringify({ format: 1, entry, pieces: pieces.map(toBase64) }));
}

/** A tail that is damaged or newer is left where it is. */
function tailUnder(key: string): Tail | null {
  try {
    const { entry, pieces } = tailSchema.parse(JSON.parse(readText(key) ?? ''));
    return { entry, pieces: pieces.map(fromBase64) };
  } catch {
    return null;
  }
}

export const readTails = (): Tail[] => keysStartingWith(PREFIX).flatMap((key) => tailUnder(key) ?? []);

/** Call it once `stored` is in IndexedDB. A tail that goes further stays. */
export function dropTail(stored: StoredReplay): void {
  const tail = tailUnder(PREFIX + stored.id);
  if (tail && tail.entry.pieces <= stored.pieces) removeText(PREFIX + stored.id);
}
