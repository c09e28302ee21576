import { SmoothedParam } from './smoothed-param.ts';

/** Hertz: the middle of the wind's band, at its faintest and at its height. */
const WIND_HERTZ = { from: 280, to: 1100 };

/** At its height it is about as loud as a shot. */
const WIND_GAIN = 0.42;

export class WindNoise {
  private readonly gain: SmoothedParam;
  private readonly hertz: SmoothedParam;

  constructor(output: AudioNode, noise: AudioBuffer) {
    const { context } = output;
    const band = new BiquadFilterNode(context, { type: 'bandpass', frequency: WIND_HERTZ.from, Q: 1.2 });
    // A band alone lets enough treble through to hiss.
    const muffle = new BiquadFilterNode(context, { type: 'lowpass', frequency: 2 * WIND_HERTZ.to });
    const volume = new GainNode(context, { gain: 0 });
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    source.connect(band).connect(muffle).connect(volume).connect(output);
    source.start();
    [this.gain, this.hertz] = [new SmoothedParam(volume.gain), new SmoothedParam(band.frequency)];
  }

  /** `strength` is from 0 to 1. */
  setStrength(strength: number, now: number): void {
    this.gain.set(WIND_GAIN * strength, now);
    this.hertz.set(WIND_HERTZ.from + (WIND_HERTZ.to - WIND_HERTZ.from) * strength, now);
  }
}
