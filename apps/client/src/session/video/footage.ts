import type { Replay } from '@throughline/replay';
import type { GameEvent, Moment } from '@throughline/sim';
import type { PlacedCue } from '../../engine/audio/cue.ts';
import type { PlaybackView, RenderInput } from '../../engine/render/render-input.ts';

/** What is drawn with a scene, apart from its events. */
type Overlays = Pick<
  RenderInput,
  'seats' | 'named' | 'arcs' | 'pings' | 'gestures' | 'rival' | 'echoes' | 'timeRate' | 'showsWhole'
>;

/** One instant of footage, and what has happened since an earlier one. */
export interface FootageFrame {
  readonly moment: Moment;
  readonly overlays: Overlays;
  readonly events: readonly GameEvent[];
  /** Sounds that don't come from the simulation, such as pings. */
  readonly cues: readonly PlacedCue[];
  /** Whether time has jumped since the earlier instant. */
  readonly isCut: boolean;
}

/** A stretch of play that a video can be made of. Times are in ticks. */
export interface Footage extends Pick<PlaybackView, 'camera' | 'freeView'> {
  readonly from: number;
  readonly to: number;
  /** For the file's name, with no extension. */
  readonly name: string;
  frameAt(time: number, since: number): FootageFrame;
}

/** How a replay's viewer has chosen to see it. */
export interface ReplayView extends Pick<Footage, 'camera' | 'freeView'> {
  /** Whose robot is followed at a time. */
  seatAt(time: number): number;
  arcsAt(moment: Moment, seat: number): Overlays['arcs'];
}

export function replayFootage(
  replay: Replay,
  span: Pick<Footage, 'from' | 'to' | 'name'>,
  { seatAt, arcsAt, ...view }: ReplayView,
): Footage {
  return {
    ...span,
    ...view,
    frameAt(time, since) {
      const [moment, seat] = [replay.momentAt(time), seatAt(time)];
      const overlays = { seats: [seat], named: replay.playersAt(time), arcs: arcsAt(moment, seat) };
      return { moment, overlays, events: replay.eventsBetween(since, time), cues: [], isCut: false };
    },
  };
}
