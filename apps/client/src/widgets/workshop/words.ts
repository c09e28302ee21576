import type { LevelSummary } from '@throughline/netcode/community';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

/** Such as "1 play" and "1.2K plays". */
export const counted = (count: number, noun: string): string =>
  `${COMPACT.format(count)} ${noun}${count === 1 ? '' : 's'}`;

export const playersText = ({ players, mechanics }: Pick<LevelSummary, 'players' | 'mechanics'>): string =>
  mechanics.includes('sandbox') ? 'Sandbox' : players === 1 ? 'Solo' : `${players} players`;

/** The share of its players who solved it. Null if nobody has played it, or if it has no exit. */
export const clearShare = ({ plays, clears, mechanics }: LevelSummary): number | null =>
  plays === 0 || mechanics.includes('sandbox') ? null : clears / plays;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
