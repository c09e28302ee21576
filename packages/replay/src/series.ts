// Delta encoding of one integer per tick: small numbers take few bytes, and runs of zeros compress well.

import * as z from 'zod';
import { BLOCK_TICKS } from './notes.ts';

export const seriesSchema = z.array(z.int()).max(BLOCK_TICKS + 1);

export const changesOf = (series: readonly number[]): number[] =>
  series.map((value, index) => value - (series[index - 1] ?? 0));

export function sumsOf(changes: readonly number[]): number[] {
  let sum = 0;
  return changes.map((change) => {
    sum += change;
    return sum;
  });
}

/** Changes in an angle of `steps` to a turn, each the short way round. */
export const turnsOf = (angles: readonly number[], steps: number): number[] =>
  changesOf(angles).map((change) => change - steps * Math.round(change / steps));
