import {
  clamp,
  type GameEvent,
  type Level,
  length,
  type Scene,
  type SceneBody,
  TICK_RATE,
  untweaked,
  type Vec,
} from '@throughline/sim';
import { type PlacedCue, panned } from '../audio/cue.ts';
import type { Soundscape } from '../audio/mixer.ts';
import { cuesOfElements } from './element-cues.ts';
import { cueOfEvent } from './event-cues.ts';
import { cuesOfMotion } from './motion-cues.ts';
import { cuesOfRules, humsAround } from './rule-sounds.ts';

/** What the audio needs to know about one frame. */
export interface AudioInput {
  readonly level: Level;
  /** At a whole tick: between two, a body's place and velocity are of different instants. */
  readonly scene: Scene;
  readonly events: readonly GameEvent[];
  /** Null for a spectator. */
  readonly seat: number | null;
  /** The corners of the camera's view, which may be mirrored or rolled. */
  readonly outline: readonly Vec[];
}

/** A frame's effects, and whether the game is running, which decides its ambience and music. */
interface Heard extends Omit<Soundscape, 'ambience'> {
  readonly isRunning: boolean;
}

const SILENCE: Heard = { cues: [], wind: 0, hums: {}, isRunning: false };

/** Seconds without a new tick that mean a pause. A slowed game, or a late tick from the server, takes less. */
const PAUSE_SECONDS = 0.3;

/** Ticks. After a longer gap, as when a hidden tab comes back, what happened in it is too old to play. */
const STALE_TICKS = TICK_RATE;

/** Ticks. An element that changes again within this is flickering. A door takes longer to open. */
const FLICKER_TICKS = 10;

/** m/s, at full size and pace. The wind starts just above the speed of a running jump, and is loudest after a fall of 40 m. */
const WIND_SPEEDS = { from: 10, to: 40 };

/** Follows a game from frame to frame, and decides what there is to hear. It makes no sound itself. */
export class SoundscapeTracker {
  private last: AudioInput | null = null;
  private lastTickAt = -Infinity;
  /** The tick of each element's latest change. */
  private readonly changes = new Map<number, number>();

  /** `audioInput` is null when there is no game, and `now` is in seconds. */
  update(audioInput: AudioInput | null, now: number): Heard {
    const { last } = this;
    this.last = audioInput;
    if (audioInput === null || audioInput.seat === null) return SILENCE;
    const { level, scene, events, seat, outline } = audioInput;
    const ticks = last ? scene.tick - last.scene.tick : 0;
    // A rewind counts as a pause, so the music makes way for its sound.
    if (ticks > 0) this.lastTickAt = now;
    const audible = events.filter((event) => event.type !== 'denied' || event.body === seat);
    const fresh = ticks > STALE_TICKS ? [] : audible;
    const cues = fresh.flatMap((event) => cueOfEvent(event, level, scene) ?? []);
    cues.push(...fresh.flatMap((event) => cuesOfRules(event, last?.scene, scene)));
    const isSameRun = last && untweaked(last.level) === untweaked(level) && last.scene.startTick === scene.startTick;
    if (isSameRun && ticks > 0 && ticks <= STALE_TICKS) {
      cues.push(...cuesOfMotion(level, last.scene, scene), ...cuesOfElements(level, last.scene, scene));
    }
    const isRunning = now - this.lastTickAt < PAUSE_SECONDS;
    const listener = isRunning ? scene.bodies.find(({ id }) => id === seat) : undefined;
    return {
      cues: cues.filter((cue) => this.isSteady(cue, scene.tick)).map((cue) => panned(cue, outline)),
      wind: listener ? windAround(listener) : 0,
      hums: listener ? humsAround(listener, scene) : {},
      isRunning,
    };
  }

  /**
   * Records an element's change, and returns false if the element is flickering. A new game's ticks may start lower.
   */
  private isSteady({ changed }: PlacedCue, tick: number): boolean {
    if (changed === undefined) return true;
    const since = tick - (this.changes.get(changed) ?? -Infinity);
    this.changes.set(changed, tick);
    return Math.abs(since) > FLICKER_TICKS;
  }
}

/** m/s: how fast a body is going by its own measure, in which a run is the same at any size and pace. */
export const ownSpeed = ({ velocity, scale, pace }: SceneBody): number => length(velocity) / (scale * pace);

function windAround(body: SceneBody): number {
  return clamp((ownSpeed(body) - WIND_SPEEDS.from) / (WIND_SPEEDS.to - WIND_SPEEDS.from), 0, 1);
}
