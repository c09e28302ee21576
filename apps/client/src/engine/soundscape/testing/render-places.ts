// Renders music and ambience to samples. The rendering stops every so often to follow a script, as the page does in each
// frame, so notes are scheduled and freed just as they are in play.

import { getContext } from 'tone/build/esm/core/Global.js';
import { loadAmbience } from '../../audio/ambience.ts';
import { Mixer } from '../../audio/mixer.ts';
import { MusicPlayer } from '../../music/music-player.ts';
import { loadPiece } from '../../music/piece.ts';
import { loudnessOf, peakOf } from './render.ts';

/** Seconds between two looks at the script. */
const FRAME = 0.125;

const FULL = { master: 1, effects: 1, ambience: 1, music: 1 };
const CALM = { progress: 0, rush: 0, pace: 1, isNight: false, isSolved: false, isPaused: false };

/** The gain nodes and samples that are connected to something. */
const connected = new Set();
const { connect, disconnect } = AudioNode.prototype;
AudioNode.prototype.connect = function (...given) {
  if (this instanceof AudioBufferSourceNode || this instanceof GainNode) connected.add(this);
  return connect.apply(this, given);
};
AudioNode.prototype.disconnect = function (...given) {
  connected.delete(this);
  return disconnect.apply(this, given);
};

/** Bytes. It is exact only if the browser was started with `gc` exposed. */
async function heapSize() {
  // A buffer's samples are freed by the collection after the one that frees the buffer.
  for (let pass = 0; pass < 3; pass++) await globalThis.gc?.({ type: 'major', execution: 'async' });
  return performance.memory.usedJSHeapSize;
}

let latest;

/** `start` is given the mixer, and returns what to do in each frame. */
async function render(seconds, rate, start) {
  connected.clear();
  const context = new OfflineAudioContext(2, seconds * rate, rate);
  // The page plays only in a running context, and Tone makes other nodes in one that isn't.
  Object.defineProperty(context, 'state', { value: 'running' });
  const frame = await start(new Mixer(context, FULL));
  const [nodes, heaps] = [[], []];
  const stopAt = (time) =>
    context.suspend(time).then(async () => {
      await frame(context.currentTime);
      if (time % 1 === 0) nodes.push(connected.size);
      if (time % 60 === 59) heaps.push(await heapSize());
      if (time + FRAME < seconds) stopAt(time + FRAME);
      await context.resume();
    });
  stopAt(0);
  latest = await context.startRendering();
  const channels = [0, 1].map((channel) => latest.getChannelData(channel));
  return {
    lufs: await lufsOf(latest),
    loudest: Math.max(...channels.map((samples) => loudnessOf(samples, rate))),
    peak: Math.max(...channels.map(peakOf)),
    // The level of each second, in decibels, and the nodes that were connected as it began.
    levels: nodes.map((_, second) => loudnessOf(channels[0].subarray(second * rate, (second + 1) * rate), rate)),
    nodes,
    heaps,
  };
}

/** Loudness as in ITU-R BS.1770, with Web Audio's own filters for the weighting, and no gate. */
async function lufsOf(buffer) {
  const context = new OfflineAudioContext(2, buffer.length, buffer.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: 'highshelf', frequency: 1500, gain: 4 }))
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 38, Q: -6 }))
    .connect(context.destination);
  source.start();
  const weighted = await context.startRendering();
  const [left, right] = [0, 1].map((channel) =>
    weighted.getChannelData(channel).reduce((sum, one) => sum + one ** 2, 0),
  );
  return -0.691 + 10 * Math.log10((left + right) / buffer.length);
}

/** `script` lists changes to the mood, each with the second `at` which it is made. A `place` of null is silence. */
export function measureMusic({ script, seconds, rate = 24_000 }) {
  return render(seconds, rate, async (mixer) => {
    const pieces = {};
    for (const { place } of script) if (place) pieces[place] = await loadPiece(place);
    const player = new MusicPlayer(mixer.music);
    const tone = getContext();
    tone.clockSource = 'offline';
    return async (now) => {
      const mood = Object.assign({ ...CALM }, ...script.filter(({ at = 0 }) => at <= now));
      if (mood.place) player.play(pieces[mood.place], mood);
      else player.stop();
      tone.emit('tick');
      // Tone frees a note when the page is next idle, which a rendering never is.
      if (now % 1 < FRAME / 2) await new Promise((done) => requestIdleCallback(done));
    };
  });
}

/** At a device's usual rate, because a band of white noise is louder at a lower one. */
export function measureAmbience({ place, time, seconds, rate = 48_000 }) {
  return render(seconds, rate, async (mixer) => {
    const ambience = (await loadAmbience(place))[time];
    return (now) => mixer.follow({ cues: [], wind: 0, hums: {}, ambience }, FULL, now);
  });
}

/** The latest rendering as a WAV file of 16-bit stereo, in base64. */
export async function latestWav() {
  const { length, sampleRate } = latest;
  const [left, right] = [0, 1].map((channel) => latest.getChannelData(channel));
  const samples = Int16Array.from(
    { length: 2 * length },
    (_, index) => 0x7fff * (index % 2 ? right : left)[index >> 1],
  );
  const [size, format] = [samples.byteLength, [16, 0x20001, sampleRate, 4 * sampleRate, 0x100004]];
  const parts = ['RIFF', Uint32Array.of(36 + size), 'WAVEfmt ', Uint32Array.from(format), 'data', Uint32Array.of(size)];
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([...parts, samples]));
  await new Promise((done) => reader.addEventListener('load', done));
  return reader.result.split(',')[1];
}
