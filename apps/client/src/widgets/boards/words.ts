// How boards write their figures.

import { TICK_RATE } from '@throughline/sim';
import { formatClock } from '../../lib/time.ts';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const writeCount = (count: number): string => count.toLocaleString('en');

/** Such as "3rd" or "1,021st". */
export const writeRank = (rank: number): string => writeCount(rank) + (ENDINGS[ORDINALS.select(rank)] ?? 'th');

/** To the hundredth, which tells any two ticks apart. */
export const writeRunTime = (ticks: number): string => formatClock((1000 * ticks) / TICK_RATE, true);

export const writeTeamSize = (players: number): string => (players === 1 ? 'Solo' : `${players} players`);

const LIST = new Intl.ListFormat('en-GB');

/** Each name is isolated, so that one written from right to left doesn't reorder the rest. */
export const writeNames = (names: readonly string[]): string => LIST.format(names.map((name) => `\u2068${name}\u2069`));
