import type { Level } from '@throughline/sim';
import type { Goal } from './goals/goal.ts';

/** The goals that one seat meets, in order. */
type Part = readonly Goal[];

/** A level that a game can go to: a chamber, or a sandbox, which is no more than this. */
export interface Playable {
  /** The name of its level file. It stays the same when the level's own name changes. */
  readonly id: string;
  readonly level: Level;
  /** The robots that it starts with, where there is no solution to tell by. Without this, one. */
  readonly players?: 1 | 2;
}

export interface Chamber extends Playable {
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

export function isChamber(playable: Playable): playable is Chamber {
  return 'solution' in playable;
}

/** How many players it takes. More may join. */
export function playersOf(playable: Playable): 1 | 2 {
  return isChamber(playable) ? playable.solution.length : (playable.players ?? 1);
}

/** The seats that it takes. A chamber's solution has a part for each. */
export function seatsOf(playable: Playable): number[] {
  return Array.from({ length: playersOf(playable) }, (_, seat) => seat);
}
