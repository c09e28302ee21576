// The two continuous sounds: wind, and the ambience of a chamber.

import { SmoothedParam } from './smoothed-param.ts';

/** Hertz: the middle of the wind's band, at its faintest and at its height. */
const WIND_HERTZ = { from: 280, to: 1100 };

/** At its height it is about as loud as a shot. */
const WIND_GAIN = 0.42;

/** The hum is an open chord on D, the key of the other sounds. Each note swells at its own rate, so it never repeats. */
const HUM = [
  { hertz: 73.42, gain: 0.007, swellHertz: 0.05 },
  { hertz: 146.83, gain: 0.005, swellHertz: 0.083 },
  { hertz: 220, gain: 0.0035, swellHertz: 0.061 },
  { hertz: 329.63, gain: 0.0025, swellHertz: 0.037 },
  { hertz: 440, gain: 0.0015, swellHertz: 0.107 },
];

/** The ventilation: noise with nothing above this many hertz. */
const VENT = { hertz: 420, gain: 0.03 };

export class WindNoise {
  private readonly gain: SmoothedParam;
  private readonly hertz: SmoothedParam;

  constructor(output: AudioNode, noise: AudioBuffer) {
    const { context } = output;
    const band = new BiquadFilterNode(context, { type: 'bandpass', frequency: WIND_HERTZ.from, Q: 1.2 });
    // A band alone lets enough treble through to hiss.
    const muffle = new BiquadFilterNode(context, { type: 'lowpass', frequency: 2 * WIND_HERTZ.to });
    const volume = new GainNode(context, { gain: 0 });
    endless(context, noise).connect(band).connect(muffle).connect(volume).connect(output);
    [this.gain, this.hertz] = [new SmoothedParam(volume.gain), new SmoothedParam(band.frequency)];
  }

  /** `strength` is from 0 to 1. */
  setStrength(strength: number, now: number): void {
    this.gain.set(WIND_GAIN * strength, now);
    this.hertz.set(WIND_HERTZ.from + (WIND_HERTZ.to - WIND_HERTZ.from) * strength, now);
  }
}

export function startAmbience(output: AudioNode, noise: AudioBuffer): void {
  const { context } = output;
  for (const { hertz, gain, swellHertz } of HUM) {
    const volume = new GainNode(context, { gain });
    tone(context, hertz).connect(volume).connect(output);
    tone(context, swellHertz)
      .connect(new GainNode(context, { gain: gain / 2 }))
      .connect(volume.gain);
  }
  endless(context, noise)
    .connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: VENT.hertz }))
    .connect(new GainNode(context, { gain: VENT.gain }))
    .connect(output);
}

function tone(context: BaseAudioContext, frequency: number): AudioNode {
  const source = new OscillatorNode(context, { frequency });
  source.start();
  return source;
}

function endless(context: BaseAudioContext, buffer: AudioBuffer): AudioNode {
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  source.start();
  return source;
}
