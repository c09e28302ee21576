import type { Level } from '@throughline/sim';
import type { Goal } from './goals/goal.ts';

/** The goals that one seat meets, in order. */
type Part = readonly Goal[];

export interface Chamber {
  /** The name of its level file. It stays the same when the level's own name changes. */
  readonly id: string;
  readonly level: Level;
  /** A sentence or two for players who are stuck. It gives the idea, and leaves the doing to them. */
  readonly hint: string;
  /** A part for each seat: one in a solo chamber, and two in a co-op chamber. */
  readonly solution: readonly [Part] | readonly [Part, Part];
}

export interface Chapter {
  /** The name of its folder. */
  readonly id: string;
  readonly title: string;
  readonly chambers: readonly Chamber[];
}

/** How many players it takes. More may join. */
export function playersOf({ solution }: Chamber): 1 | 2 {
  return solution.length;
}

/** The seats that its solution has parts for. */
export function seatsOf({ solution }: Chamber): number[] {
  return solution.map((_, seat) => seat);
}
