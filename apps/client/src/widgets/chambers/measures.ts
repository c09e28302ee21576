// The two things that a run is measured by, and how each is shown.

import type { Score } from '@throughline/campaign';
import { TICK_RATE } from '@throughline/sim';
import { formatResult } from '../../lib/time.ts';

export interface Measure {
  readonly key: keyof Score;
  readonly name: string;
  write(amount: number): string;
}

export const writeTime = (ticks: number): string => formatResult((1000 * ticks) / TICK_RATE);

export const MEASURES: readonly Measure[] = [
  { key: 'ticks', name: 'Time', write: writeTime },
  { key: 'portals', name: 'Portals', write: String },
];

/** A dash stands in for a score that there isn't. */
export const figureOf = ({ key, write }: Measure, score: Score | undefined): string =>
  score ? write(score[key]) : '–';

export const meetsPar = ({ key }: Measure, score: Score | undefined, par: Score | undefined): boolean =>
  score !== undefined && par !== undefined && score[key] <= par[key];
