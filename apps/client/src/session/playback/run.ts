import type { Timeline } from './timeline.ts';

/** One attempt at a chamber, between two ticks of a replay. In a clip it may have begun before the first. */
export interface Run {
  readonly from: number;
  readonly to: number;
  readonly isSolved: boolean;
}

/** The attempt to race: the fastest that solves the chamber or, if none does, the longest. */
export function runToRace(timeline: Pick<Timeline, 'markers' | 'ticks' | 'momentAt'>): Run {
  const [{ markers, ticks }, first] = [timeline, timeline.momentAt(0).before];
  const runs: Run[] = [];
  let from = first.startTick - first.tick;
  for (const { tick, type } of markers) {
    if (type === 'solved' || type === 'restart') runs.push({ from, to: tick, isSolved: type === 'solved' });
    // A restart's own tick is already the first of the new attempt.
    if (type === 'restart') from = tick - 1;
  }
  runs.push({ from, to: ticks, isSolved: false });
  const rank = (run: Run): number => (run.isSolved ? run.to - run.from : run.from - run.to);
  const solved = runs.filter(({ isSolved }) => isSolved);
  return (solved.length > 0 ? solved : runs).reduce((best, run) => (rank(run) < rank(best) ? run : best));
}
