// Renders the real mixer to samples. It runs in a browser, because Node has no Web Audio.

import { plainCue } from '../../audio/cue.ts';
import { Mixer } from '../../audio/mixer.ts';
import { PORTAL_HUMS } from '../../audio/portal-hums.ts';
import { lengthOf } from '../../audio/sound.ts';
import { ALL_SOUNDS } from './all-sounds.ts';

const RATE = 48_000;

/** Seconds before anything plays. A new compressor starts clamped shut, and takes this long to open. */
const WARM_UP = 0.5;

const FULL = { master: 1, effects: 1, ambience: 1, music: 1 };

export const LENGTHS = Object.fromEntries(ALL_SOUNDS.map((sound) => [sound.name, lengthOf(sound)]));

export const HUMS = Object.keys(PORTAL_HUMS);

const soundNamed = (name) => ALL_SOUNDS.find((sound) => sound.name === name);

/** Both channels. `cues` are asked for in each of `frames` frames, at 60 a second. */
async function render({ cues = [], frames = 1, wind = 0, hums = {}, volumes = {}, seconds = 2.5 }) {
  const context = new OfflineAudioContext(2, (WARM_UP + seconds) * RATE, RATE);
  const chosen = { ...FULL, ...volumes };
  const mixer = new Mixer(context, chosen);
  const soundscape = {
    cues: cues.map((cue) => ({ ...plainCue(soundNamed(cue.name)), ...cue })),
    wind,
    hums,
    ambience: null,
  };
  for (let frame = 0; frame < frames; frame++) mixer.follow(soundscape, chosen, WARM_UP + frame / 60);
  const buffer = await context.startRendering();
  return [0, 1].map((channel) => buffer.getChannelData(channel).subarray(WARM_UP * RATE));
}

export const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** Of the loudest tenth of a second, in decibels below full scale. */
export function loudnessOf(samples, rate = RATE) {
  const span = rate / 10;
  let [energy, most] = [0, 0];
  samples.forEach((sample, index) => {
    energy += sample ** 2 - (samples[index - span] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return 10 * Math.log10(most / span);
}

export async function measure(what) {
  const [left, right] = await render(what);
  const isSounding = (sample) => Math.abs(sample) > 1e-5;
  const [first, last] = [left.findIndex(isSounding), left.findLastIndex(isSounding)];
  return {
    peak: Math.max(peakOf(left), peakOf(right)),
    left: loudnessOf(left),
    right: loudnessOf(right),
    seconds: (last - first) / RATE,
    // A click is a jump from silence or to it.
    edge: Math.max(peakOf(left.subarray(first, first + 4)), peakOf(left.subarray(last - 3, last + 1))),
  };
}
