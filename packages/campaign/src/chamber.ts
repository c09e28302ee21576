import type { Level } from '@throughline/sim';
import type { Goal } from './goals.ts';

/** For each of the two seats, the goals that it meets in order. */
type Solution = readonly [readonly Goal[], readonly Goal[]];

export interface Chamber {
  /** The name of its level file. It stays the same when the level's own name changes. */
  readonly id: string;
  readonly level: Level;
  readonly solution: Solution;
}
