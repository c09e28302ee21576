import { seededRandom } from '../audio/noise.ts';

/** Seconds: the gap before the first reflection, the time in which the sound falls by 60 dB, and how much of it is kept. */
const HALL = { gap: 0.015, decay: 2.2, length: 1.7 };

/** Hertz. Reflections lose their treble, and bass would only blur the chords. */
const BAND = { from: 220, to: 3000 };

/** Seconds by which the right ear hears the hall later than the left. That is as wide as a second convolution. */
const WIDTH = 0.023;

/**
 * A hall, which all the pieces share. Returns its input. It is the costliest part of the music, so it convolves one
 * channel, where Tone's own convolves two.
 */
export function startReverb(output: AudioNode): AudioNode {
  const { context } = output;
  const mono = { channelCount: 1, channelCountMode: 'explicit' } as const;
  const input = new BiquadFilterNode(context, { ...mono, type: 'highpass', frequency: BAND.from });
  const hall = input
    .connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: BAND.to }))
    .connect(new ConvolverNode(context, { buffer: impulseResponse(context), disableNormalization: true }));
  const ears = new ChannelMergerNode(context, { numberOfInputs: 2 });
  hall.connect(ears, 0, 0);
  hall.connect(new DelayNode(context, { delayTime: WIDTH })).connect(ears, 0, 1);
  ears.connect(output);
  return input;
}

/** Noise that dies away, scaled so that the reverberation has about the energy of what goes into it. */
function impulseResponse(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, HALL.length * sampleRate, sampleRate);
  const [samples, random, fall] = [buffer.getChannelData(0), seededRandom(), 0.001 ** (1 / (HALL.decay * sampleRate))];
  let gain = Math.sqrt(3 * (1 - fall ** 2));
  for (let index = Math.round(HALL.gap * sampleRate); index < samples.length; index++) {
    samples[index] = gain * random();
    gain *= fall;
  }
  return buffer;
}
