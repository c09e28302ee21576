import type { Box, Level } from '@throughline/sim';
import type { Goal } from './goals/goal.ts';

/** The goals that one seat meets, in order. */
type Part = readonly Goal[];

/** A level that can be played: a chamber or a sandbox. */
export interface Playable {
  /** The name of its level file. It stays the same when the level's own name changes. */
  readonly id: string;
  readonly level: Level;
  /** The robots that it starts with (default 1). A chamber's number comes from its solution. */
  readonly players?: number;
}

/** How a chamber teaches rewind and echo to one person who has both robots. Two people never see it. */
interface EchoLesson {
  /** What to try first, and then what to do for the echo. */
  readonly begin: string;
  readonly help: string;
  /** Where a robot ends up without a partner's help, and with it. */
  readonly miss: Box;
  readonly goal: Box;
}

export interface Chamber extends Playable {
  /** What the narrator says as it begins. */
  readonly story?: string;
  /** Counts its layouts (default 1). Raise it when a change to a released chamber makes old results incomparable. */
  readonly layout?: number;
  /** Whether it is there to introduce an idea, and so may be plain. */
  readonly isTeaching?: boolean;
  /** The ids of the elements that it is meant to be impossible without. The search looks for routes that skip each. */
  readonly keyElements?: readonly string[];
  readonly echoLesson?: EchoLesson;
  /** The id of a switch after which no thing is needed any more, so that losing one is no dead end. */
  readonly needsThingsUntil?: string;
  /** A part for each seat: one in a solo chamber, and two in a co-op chamber. */
  readonly solution: readonly [Part] | readonly [Part, Part];
}

export interface Chapter {
  /** The name of its folder. */
  readonly id: string;
  readonly title: string;
  /** Where it is on the story's route. */
  readonly place: string;
  /** Whether it comes after the ending. Such chapters are listed last. */
  readonly isAfterEnding?: boolean;
  /** All for one player, or all for two. */
  readonly chambers: readonly Chamber[];
}

export function isChamber(playable: Playable): playable is Chamber {
  return 'solution' in playable;
}

/** How many players the level needs. More may join. */
export function playersOf(playable: Playable): number {
  return isChamber(playable) ? playable.solution.length : (playable.players ?? 1);
}

/** The seats that the level needs. A chamber's solution has a part for each. */
export function seatsOf(playable: Playable): number[] {
  return Array.from({ length: playersOf(playable) }, (_, seat) => seat);
}
