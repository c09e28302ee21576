import type { Cue } from './cue.ts';
import type { Layer } from './sound.ts';

/** Seconds: a layer's default attack, which is as short as it can be without a click. */
const ATTACK = 0.004;

/** The share of its gain to which a layer decays. That curve never reaches zero, so a straight line takes it from there. */
const TAIL = 0.02;

/** Seconds that the straight line takes. */
const RELEASE = 0.01;

/** The Q of a band of noise: about an octave wide, which is narrow enough for a sweep to be heard. */
const NOISE_Q = 1.4;

/** Plays a cue into `output` from the time `at`, and disconnects itself afterwards so that its nodes are freed. */
export function playCue(cue: Omit<Cue, 'name' | 'cooldown'>, output: AudioNode, noise: AudioBuffer, at: number): void {
  const panner = new StereoPannerNode(output.context, { pan: cue.pan });
  panner.connect(output);
  const { layers, rate } = cue;
  // A frequency that the context can't hold would log a warning.
  const pitched = (hertz: number): number => Math.min(hertz * cue.pitch * rate, output.context.sampleRate / 2);
  let playing = layers.length;
  for (const layer of layers) {
    const start = at + (layer.delay ?? 0) / rate;
    const end = start + layer.duration / rate;
    const { source, outlet, frequency } = sourceOf(layer, output.context, noise);
    frequency.setValueAtTime(pitched(layer.from), start).exponentialRampToValueAtTime(pitched(layer.to), end);
    const [envelope, peak] = [new GainNode(output.context, { gain: 0 }), layer.gain * cue.strength];
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + (layer.attack ?? ATTACK) / rate)
      .exponentialRampToValueAtTime(peak * TAIL, end - RELEASE / rate)
      .linearRampToValueAtTime(0, end);
    outlet.connect(envelope).connect(panner);
    source.onended = () => {
      if (--playing === 0) panner.disconnect();
    };
    source.start(start);
    source.stop(end);
  }
}

function sourceOf(
  { wave }: Layer,
  context: BaseAudioContext,
  noise: AudioBuffer,
): { source: AudioScheduledSourceNode; outlet: AudioNode; frequency: AudioParam } {
  if (wave !== 'noise') {
    const source = new OscillatorNode(context, { type: wave });
    return { source, outlet: source, frequency: source.frequency };
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: NOISE_Q });
  source.connect(band);
  return { source, outlet: band, frequency: band.frequency };
}
