import type { Settings } from '../settings/settings.ts';
import { startAmbience, Wind } from './air.ts';
import type { Cue } from './cue.ts';
import { Dial } from './dial.ts';
import { makeNoise } from './noise.ts';
import { playCue } from './synth.ts';
import { Voices } from './voices.ts';

/** What should be sounding. */
export interface Soundscape {
  readonly cues: readonly Cue[];
  /** From 0 to 1. */
  readonly wind: number;
  readonly hasAmbience: boolean;
}

/** Decibels and seconds. It leaves one sound nearly alone, and holds a pile of them under full scale. */
const COMPRESSOR: DynamicsCompressorOptions = { threshold: -12, knee: 6, ratio: 12, attack: 0.002, release: 0.15 };

/** Seconds. The audio thread works ahead of the clock, and a sound scheduled behind it would lose its swell and click. */
const LEAD = 0.015;

/** The whole audio graph. It works in any context, so a test can render it to samples. Times are the context's. */
export class Mixer {
  private readonly voices = new Voices();
  private readonly noise: AudioBuffer;
  private readonly effects: GainNode;
  private readonly effectsVolume: Dial;
  private readonly ambienceVolume: Dial;
  private readonly wind: Wind;

  constructor(context: BaseAudioContext, volumes: Settings['volumes']) {
    const compressor = new DynamicsCompressorNode(context, COMPRESSOR);
    compressor.connect(context.destination);
    const ambience = new GainNode(context, { gain: 0 });
    this.effects = new GainNode(context, { gain: volumes.master * volumes.effects });
    for (const bus of [ambience, this.effects]) bus.connect(compressor);
    [this.effectsVolume, this.ambienceVolume] = [new Dial(this.effects.gain), new Dial(ambience.gain)];
    this.noise = makeNoise(context);
    this.wind = new Wind(this.effects, this.noise);
    startAmbience(ambience, this.noise);
  }

  follow(
    { cues, wind, hasAmbience }: Soundscape,
    { master, effects, ambience }: Settings['volumes'],
    now: number,
  ): void {
    this.effectsVolume.set(master * effects, now);
    this.ambienceVolume.set(hasAmbience ? master * ambience : 0, now);
    this.wind.blow(wind, now);
    this.play(cues, now);
  }

  play(cues: readonly Cue[], now: number): void {
    for (const cue of this.voices.admit(cues, now)) playCue(cue, this.effects, this.noise, now + LEAD);
  }
}
