// Synthesises one note of an instrument. Playing samples costs the audio thread far less than playing their oscillators.

import { seededRandom } from '../audio/noise.ts';
import type { Instrument } from './instruments.ts';

/** Hertz. The music has nothing near half of this. */
export const SAMPLE_RATE = 24_000;

/** Hertz. A higher partial is left out, because it would be shrill. */
const HIGHEST_PARTIAL = 6000;

/** The RMS of a note's loudest tenth of a second. It is the same for every instrument, so parts are mixed in decibels. */
const LOUDNESS = 0.1;

/** Seconds after its attack, within which a note has been at its loudest. */
const LOUDEST_WITHIN = 1;

/** Vibrato's rate in hertz, and the seconds over which it sets in. */
const VIBRATO = { hertz: 5.2, onset: 0.5 };

/** Samples for which a partial's frequency is held. */
const BLOCK = 128;

/** After this many decays a partial is 60 dB down. */
const AUDIBLE_DECAYS = 7;

/** The share of a sample over which it fades out at its end. */
const FADE = 0.25;

/** Hertz: the width of a band of noise, as a share of its middle. */
const NOISE_WIDTH = 0.4;

const radiansPerSample = (hertz: number): number => (2 * Math.PI * hertz) / SAMPLE_RATE;

export function sampleOf(instrument: Instrument, hertz: number): Float32Array<ArrayBuffer> {
  const { partials, noise, attack, length, vibrato = 0 } = instrument;
  const samples = new Float32Array(Math.round(length * SAMPLE_RATE));
  for (const [ratio, gain, decay] of partials) {
    if (ratio * hertz <= HIGHEST_PARTIAL) addPartial(samples, ratio * hertz, gain, decay, vibrato);
  }
  if (noise) addNoise(samples, Math.min(noise[0] * hertz, HIGHEST_PARTIAL), noise[1], noise[2]);
  ramp(samples, 0, Math.round(attack * SAMPLE_RATE), 0, 1);
  ramp(samples, Math.round((1 - FADE) * samples.length), samples.length - 1, 1, 0);
  const gain = LOUDNESS / loudnessOf(samples.subarray(0, (attack + LOUDEST_WITHIN) * SAMPLE_RATE));
  ramp(samples, 0, samples.length - 1, gain, gain);
  return samples;
}

/** Multiplies the samples from `first` to `last` by a gain that goes from `from` to `to`. */
function ramp(samples: Float32Array, first: number, last: number, from: number, to: number): void {
  for (let index = first; index <= last; index++) {
    samples[index] = (samples[index] as number) * (from + ((to - from) * (index - first)) / (last - first));
  }
}

/** Turns a point round a shrinking circle, which needs no sine for each sample. */
function addPartial(samples: Float32Array, hertz: number, gain: number, decay: number, vibrato: number): void {
  const end = Math.min(samples.length, Math.round(AUDIBLE_DECAYS * decay * SAMPLE_RATE));
  const shrink = Math.exp(-1 / (decay * SAMPLE_RATE));
  let x = gain;
  let y = 0;
  for (let start = 0; start < end; start += BLOCK) {
    const depth = vibrato * Math.min(1, start / (VIBRATO.onset * SAMPLE_RATE));
    const turn = radiansPerSample(hertz) * (1 + depth * Math.sin(radiansPerSample(VIBRATO.hertz) * start));
    const cos = shrink * Math.cos(turn);
    const sin = shrink * Math.sin(turn);
    const stop = Math.min(end, start + BLOCK);
    for (let index = start; index < stop; index++) {
      samples[index] = (samples[index] as number) + y;
      const turned = x * cos - y * sin;
      y = x * sin + y * cos;
      x = turned;
    }
  }
}

/** The same circle, shrinking fast and shaken at random, is a band of noise. */
function addNoise(samples: Float32Array, hertz: number, gain: number, decay: number): void {
  const end = Math.min(samples.length, Math.round(AUDIBLE_DECAYS * decay * SAMPLE_RATE));
  const [turn, random] = [radiansPerSample(hertz), seededRandom()];
  const shrink = Math.exp((-turn * NOISE_WIDTH) / 2);
  const [cos, sin, push] = [shrink * Math.cos(turn), shrink * Math.sin(turn), gain * Math.sqrt(1 - shrink ** 2)];
  let [x, y] = [0, 0];
  for (let index = 0; index < end; index++) {
    samples[index] = (samples[index] as number) + y * Math.exp(-index / (decay * SAMPLE_RATE));
    const turned = x * cos - y * sin + push * random();
    y = x * sin + y * cos;
    x = turned;
  }
}

function loudnessOf(samples: Float32Array): number {
  const span = SAMPLE_RATE / 10;
  let [energy, most] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    energy += (samples[index] as number) ** 2 - (index < span ? 0 : (samples[index - span] as number) ** 2);
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / span);
}
