import { type Chamber, chamberNamed } from '@throughline/campaign';
import { firstUnsolved } from './progress.ts';

/** What `?chamber=1`, `2` and `3` mean, wherever those chambers now stand. Any other number means the first. */
const NUMBERED = ['top-shelf', 'long-way-down', 'after-you'] as const;

/** The chamber to open for `?chamber=`, among those that this game can play. Undefined if none has that name. */
export function chamberAsked(asked: string | null, playable: readonly Chamber[]): Chamber | undefined {
  if (!asked) return firstUnsolved(playable);
  const chamber = chamberNamed(/^\d+$/.test(asked) ? (NUMBERED[Number(asked) - 1] ?? NUMBERED[0]) : asked);
  return chamber === undefined || playable.includes(chamber) ? chamber : firstUnsolved(playable);
}
