import type { Marker, Player } from '@throughline/replay';
import type { GameEvent, Moment } from '@throughline/sim';

/** A match that can be looked at anywhere from its start to its end. A `Replay` is one. Times are in ticks from its start. */
export interface Timeline {
  /** Where it ends just now. */
  readonly ticks: number;
  /** Whether the match is still being played, so that its end moves on. */
  readonly isLive?: boolean;
  /** In order. They are read again whenever `ticks` changes. */
  readonly markers: readonly Marker[];
  /** Those who have a robot at that time. */
  playersAt(time: number): Player[];
  momentAt(time: number): Moment;
  /** What happened after one time, up to and including a later one. */
  eventsBetween(from: number, to: number): GameEvent[];
}
