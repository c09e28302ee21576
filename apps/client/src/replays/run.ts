import type { Timeline } from '../playback/timeline.ts';

/** One attempt at a chamber, between two ticks of a replay. */
export interface Run {
  readonly from: number;
  readonly to: number;
  readonly isSolved: boolean;
}

/** The attempt to race: the fastest that solves the chamber or, if none does, the longest. */
export function runToRace({ markers, ticks }: Pick<Timeline, 'markers' | 'ticks'>): Run {
  const runs: Run[] = [];
  let from = 0;
  for (const { tick, type } of markers) {
    if (type === 'solved' || type === 'restart') runs.push({ from, to: tick, isSolved: type === 'solved' });
    // A restart's own tick is already the first of the new attempt.
    if (type === 'restart') from = tick - 1;
  }
  runs.push({ from, to: ticks, isSolved: false });
  const rank = (run: Run): number => (run.isSolved ? run.to - run.from : 2 * ticks + 1 - (run.to - run.from));
  return runs.reduce((best, run) => (rank(run) < rank(best) ? run : best));
}
