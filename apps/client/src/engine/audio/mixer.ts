import type { Settings } from '../settings/settings.ts';
import { startAmbience, WindNoise } from './ambience.ts';
import type { Cue } from './cue.ts';
import { makeNoise } from './noise.ts';
import { SmoothedParam } from './smoothed-param.ts';
import { playCue } from './synth.ts';
import { VoiceLimiter } from './voice-limiter.ts';

/** Everything that should be audible in one frame. */
export interface Soundscape {
  readonly cues: readonly Cue[];
  /** From 0 to 1. */
  readonly wind: number;
  readonly hasAmbience: boolean;
}

/** Decibels and seconds. It leaves one sound nearly alone, and holds a pile of them under full scale. */
const COMPRESSOR: DynamicsCompressorOptions = { threshold: -12, knee: 6, ratio: 12, attack: 0.002, release: 0.15 };

/**
 * Seconds. The audio thread works ahead of the clock, and a sound scheduled too late would lose its attack and click.
 */
const SCHEDULE_AHEAD = 0.015;

/** The whole audio graph. It works in any context, so a test can render it to samples. Times are the context's. */
export class Mixer {
  private readonly voices = new VoiceLimiter();
  private readonly noise: AudioBuffer;
  private readonly effects: GainNode;
  private readonly effectsVolume: SmoothedParam;
  private readonly ambienceVolume: SmoothedParam;
  private readonly wind: WindNoise;

  constructor(context: BaseAudioContext, volumes: Settings['volumes']) {
    const compressor = new DynamicsCompressorNode(context, COMPRESSOR);
    compressor.connect(context.destination);
    const ambience = new GainNode(context, { gain: 0 });
    this.effects = new GainNode(context, { gain: volumes.master * volumes.effects });
    for (const bus of [ambience, this.effects]) bus.connect(compressor);
    [this.effectsVolume, this.ambienceVolume] = [
      new SmoothedParam(this.effects.gain),
      new SmoothedParam(ambience.gain),
    ];
    this.noise = makeNoise(context);
    this.wind = new WindNoise(this.effects, this.noise);
    startAmbience(ambience, this.noise);
  }

  follow(
    { cues, wind, hasAmbience }: Soundscape,
    { master, effects, ambience }: Settings['volumes'],
    now: number,
  ): void {
    this.effectsVolume.set(master * effects, now);
    this.ambienceVolume.set(hasAmbience ? master * ambience : 0, now);
    this.wind.setStrength(wind, now);
    this.play(cues, now);
  }

  play(cues: readonly Cue[], now: number): void {
    for (const cue of this.voices.admit(cues, now)) playCue(cue, this.effects, this.noise, now + SCHEDULE_AHEAD);
  }
}
