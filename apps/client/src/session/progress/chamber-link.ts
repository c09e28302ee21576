import { type Chamber, chamberNamed } from '@throughline/campaign';
import { firstUnsolved } from './progress.ts';

/** The chamber to open for `?chamber=`, among those that this game can play. Undefined if none has that name. */
export function chamberAsked(asked: string | null, playable: readonly Chamber[]): Chamber | undefined {
  if (!asked) return firstUnsolved(playable);
  const chamber = chamberNamed(asked);
  return chamber === undefined || playable.includes(chamber) ? chamber : firstUnsolved(playable);
}
