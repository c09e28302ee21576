import type { ThemeId } from '@throughline/sim';
import { type Drone, DronePlayer } from './drones.ts';
import { seededRandom } from './noise.ts';
import type { Layer } from './sound.ts';
import { playCue } from './synth.ts';

/** Something that is heard now and then, such as a bird or a drip. */
interface Call {
  readonly layers: readonly Layer[];
  /** The mean number of seconds from one to the next. */
  readonly every: number;
  /** Whether it is a machine's, and so keeps its time, pitch and place. */
  readonly isSteady?: true;
}

/** What a place sounds like, by day or by night. */
export interface Ambience {
  readonly drones: readonly Drone[];
  readonly calls: readonly Call[];
}

export type PlaceAmbience = Readonly<Record<'day' | 'night', Ambience>>;

/** Seconds: the time constant of a cross-fade. */
const GLIDE = 0.5;

/** How far a call strays either way: as shares of its gap, rate and strength, and in pan. */
const VARIATION = { gap: 0.7, rate: 0.12, strength: 0.3, pan: 0.7 };

/** Seconds. A call is scheduled this far ahead, so that a clock's ticks don't fall on the frames. */
const SCHEDULE_AHEAD = 0.2;

/** Plays one ambience at a time, and cross-fades from one to the next. Times are the audio context's. */
export class AmbiencePlayer {
  private readonly random = seededRandom();
  private ambience: Ambience | null = null;
  private drones: DronePlayer | null = null;
  private calls: { readonly call: Call; dueAt: number }[] = [];

  constructor(
    private readonly output: AudioNode,
    private readonly noise: AudioBuffer,
  ) {}

  follow(ambience: Ambience | null, now: number): void {
    if (ambience !== this.ambience) this.change(ambience, now);
    for (const next of this.calls) {
      if (next.dueAt > now + SCHEDULE_AHEAD) continue;
      // One that a stalled page has missed is dropped.
      if (next.dueAt > now) this.play(next.call, next.dueAt);
      next.dueAt = Math.max(now, next.dueAt) + next.call.every * (1 + this.stray(next.call, 'gap'));
    }
  }

  private change(ambience: Ambience | null, now: number): void {
    this.ambience = ambience;
    this.drones?.setLevel(0, now);
    this.drones = ambience && new DronePlayer(ambience.drones, this.output, this.noise, GLIDE);
    this.drones?.setLevel(1, now);
    this.calls = (ambience?.calls ?? []).map((call) => ({ call, dueAt: now + call.every * Math.abs(this.random()) }));
  }

  private play(call: Call, at: number): void {
    const [rate, strength] = [1 + this.stray(call, 'rate'), 1 + this.stray(call, 'strength')];
    playCue(
      { layers: call.layers, pan: this.stray(call, 'pan'), pitch: 1, rate, strength },
      this.output,
      this.noise,
      at,
    );
  }

  private stray({ isSteady }: Call, what: keyof typeof VARIATION): number {
    return isSteady ? 0 : VARIATION[what] * this.random();
  }
}

/** Each place's sounds are a download of their own. */
export const loadAmbience = async (place: ThemeId): Promise<PlaceAmbience> =>
  (await import(`./places/${place}.ts`)).AMBIENCE;
