// A workshop level's bests are kept with the chambers', and its versions count as a chamber's layouts do.

import type { Score } from '@throughline/campaign';
import type { LevelVersion } from '@throughline/netcode';
import { bestOf, isSolved, recordScore } from '../progress/progress.ts';

const layoutOf = ({ id, version }: LevelVersion): { id: string; layout: number } => ({
  id: `workshop:${id}`,
  layout: version,
});

export const recordClear = (level: LevelVersion, score: Score): void => recordScore(layoutOf(level), score);

/** On this very version. */
export const bestOn = (level: LevelVersion): Score | undefined => bestOf(layoutOf(level));

/** In this version or an earlier one. */
export const isCleared = (level: LevelVersion): boolean => isSolved(layoutOf(level));
