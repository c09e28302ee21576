import { type Entry, entryNamed } from '@throughline/campaign';
import { firstUnsolved } from './progress.ts';

/** The chamber to open for `?chamber=`, among those that this game can play. Undefined if none has that name. */
export function chamberAsked(asked: string | null, playable: readonly Entry[]): Entry | undefined {
  if (!asked) return firstUnsolved(playable);
  const entry = entryNamed(asked);
  return entry === undefined || playable.includes(entry) ? entry : firstUnsolved(playable);
}
