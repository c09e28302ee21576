import type { ThemeId } from '@throughline/sim';

/** What the music needs to know about the play. */
export interface Mood {
  readonly place: ThemeId;
  /** From 0 to 1: how far the chamber has been worked out. */
  readonly progress: number;
  /** From 0 to 1: how fast the robot has lately been going. */
  readonly rush: number;
  /** The robot's. */
  readonly pace: number;
  readonly isNight: boolean;
  readonly isSolved: boolean;
  readonly isPaused: boolean;
}
