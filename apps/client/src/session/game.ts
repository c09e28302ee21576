import type { ReadonlySignal } from '@preact/signals';
import type { Playable, Score } from '@throughline/campaign';
import type { EchoPrompt } from './local/echo-lesson.ts';
import type { TimelineView } from './local/timeline-view.ts';
import type { Source } from './source.ts';

/** A source that people play, in this browser or in a room. The HUD asks it what it can do. */
export interface Game extends Source {
  readonly kind: 'solo' | 'duo' | 'room';
  readonly playing: Playable;
  /** Null while the level is unsolved. */
  readonly score: Score | null;
  /** Whether the player joined after the solve, and so sees the result without having earned it. */
  readonly isLatecomer: boolean;
  /** Empty if there is no replay to watch. */
  readonly replayId: string;
  /** Whether the player has a second robot to `swap` to. */
  readonly canSwap: boolean;
  /** Left out of a game in which each player always has one robot. */
  swap?(): void;
  /** Both are left out of a game that can't be rewound. */
  readonly timelineView?: ReadonlySignal<TimelineView | null>;
  readonly echoPrompt?: ReadonlySignal<EchoPrompt | null>;
  /** Goes to a level. In a room this may be a vote. */
  choose(playable: Playable): void;
  /** The same from the level picker, where a room's host needs no vote. */
  pick(playable: Playable): void;
  /** Starts the level again. In a room this is a vote. */
  restart(): void;
  /** What the restart key does: it answers a room's open vote, and otherwise restarts. */
  answerOrRestart(): void;
  /** Left out of a game that can't be paused. */
  setPaused?(isPaused: boolean): void;
}
