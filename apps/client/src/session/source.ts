import type { GameEvent, Moment, Scene } from '@throughline/sim';
import type { PlaybackView, RenderInput } from '../engine/render/render-input.ts';
import type { ShownEcho } from '../engine/render/shown-echo.ts';
import type { Talk } from './talk/talk.ts';

/** Where scenes come from: a game in this browser, or a seat in a room. Times are in milliseconds. */
export interface Source {
  /** The seat that this player controls, or null if they only watch. */
  readonly seat: number | null;
  /** Every seat that someone at this machine is steering now, `seat` first. */
  readonly seats: readonly number[];
  /** Left out of a demo and a replay. */
  readonly talk?: Talk;
  /** Who steers which robot. Left out where nobody has a name. */
  readonly named?: RenderInput['named'];
  /** A game that is on the screen in this one's place, and that this one runs and closes. */
  readonly standIn?: Source | null;
  /** Plays the ticks that are due. */
  update(now: number): void;
  /** Null until there is something to see. */
  moment(now: number): Moment | null;
  /** What has happened since the last call. */
  takeEvents(): GameEvent[];
  /** Only for a spectator, whose `seat` is the one that they follow. Call it once for each frame. */
  takePlaybackView?(): PlaybackView;
  /** The scene of a replay that is being raced, if one is. */
  rival?(): Scene | null;
  /** Ticks of the game for each that passes: negative while it is rewound, and 0 while it is held. The default is 1. */
  readonly timeRate?: number;
  /** The robots whose recordings go on from the present. */
  echoes?(): readonly ShownEcho[];
  close(): void;
}
