import type { Settings } from '../settings/settings.ts';
import { type Ambience, AmbiencePlayer } from './ambience.ts';
import type { Cue } from './cue.ts';
import { DronePlayer } from './drones.ts';
import { makeNoise } from './noise.ts';
import { PORTAL_HUMS, type PortalHum } from './portal-hums.ts';
import { SmoothedParam } from './smoothed-param.ts';
import { playCue } from './synth.ts';
import { VoiceLimiter } from './voice-limiter.ts';
import { WindNoise } from './wind.ts';

/** Everything that should be audible in one frame. */
export interface Soundscape {
  readonly cues: readonly Cue[];
  /** From 0 to 1. */
  readonly wind: number;
  /** Each from 0 to 1. One that is left out is silent. */
  readonly hums: Readonly<Partial<Record<PortalHum, number>>>;
  readonly ambience: Ambience | null;
}

/** Decibels and seconds. It leaves one sound nearly alone, and holds a pile of them under full scale. */
const COMPRESSOR: DynamicsCompressorOptions = { threshold: -12, knee: 6, ratio: 12, attack: 0.002, release: 0.15 };

/**
 * Seconds. The audio thread works ahead of the clock, and a sound scheduled too late would lose its attack and click.
 */
const SCHEDULE_AHEAD = 0.015;

/** Seconds: the time constant of a hum's level. */
const HUM_GLIDE = 0.12;

/** The whole audio graph. It works in any context, so a test can render it to samples. Times are the context's. */
export class Mixer {
  /** Where the music is to be played. */
  readonly music: GainNode;
  private readonly voices = new VoiceLimiter();
  private readonly noise: AudioBuffer;
  private readonly effects: GainNode;
  private readonly volumes: Readonly<Record<'effects' | 'ambience' | 'music', SmoothedParam>>;
  private readonly wind: WindNoise;
  private readonly hums: readonly (readonly [PortalHum, DronePlayer])[];
  private readonly ambience: AmbiencePlayer;

  constructor(context: BaseAudioContext, volumes: Settings['volumes']) {
    const compressor = new DynamicsCompressorNode(context, COMPRESSOR);
    compressor.connect(context.destination);
    const busOf = (volume: number): GainNode => new GainNode(context, { gain: volumes.master * volume });
    const [effects, ambience, music] = [busOf(volumes.effects), busOf(volumes.ambience), busOf(volumes.music)];
    for (const bus of [effects, ambience, music]) bus.connect(compressor);
    [this.effects, this.music] = [effects, music];
    this.volumes = {
      effects: new SmoothedParam(effects.gain),
      ambience: new SmoothedParam(ambience.gain),
      music: new SmoothedParam(music.gain),
    };
    this.noise = makeNoise(context);
    this.wind = new WindNoise(effects, this.noise);
    this.hums = Object.entries(PORTAL_HUMS).map(([name, drones]) => [
      name as PortalHum,
      new DronePlayer(drones, effects, this.noise, HUM_GLIDE),
    ]);
    this.ambience = new AmbiencePlayer(ambience, this.noise);
  }

  follow({ cues, wind, hums, ambience }: Soundscape, volumes: Settings['volumes'], now: number): void {
    for (const bus of ['effects', 'ambience', 'music'] as const)
      this.volumes[bus].set(volumes.master * volumes[bus], now);
    this.wind.setStrength(wind, now);
    for (const [name, player] of this.hums) player.setLevel(hums[name] ?? 0, now);
    this.ambience.follow(ambience, now);
    this.play(cues, now);
  }

  play(cues: readonly Cue[], now: number): void {
    for (const cue of this.voices.admit(cues, now)) playCue(cue, this.effects, this.noise, now + SCHEDULE_AHEAD);
  }
}
