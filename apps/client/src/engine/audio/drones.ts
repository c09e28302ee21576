// Sounds that go on for as long as they are wanted: the air of a place, and the hum of a portal.

import { SmoothedParam } from './smoothed-param.ts';

/** One endless tone, or band of noise. */
export interface Drone {
  readonly wave: 'sine' | 'noise';
  readonly hertz: number;
  /** As a share of full scale. */
  readonly gain: number;
  /** How often it swells, in hertz. Drones that swell at unrelated rates never repeat together. */
  readonly swell: number;
  /** Cents by which its pitch rises and falls as it swells, as a gust's does. */
  readonly bend?: number;
}

const drone =
  (wave: Drone['wave']) =>
  (hertz: number, gain: number, swell: number, bend?: number): Drone => ({ wave, hertz, gain, swell, bend });

export const [hum, air] = [drone('sine'), drone('noise')];

/** The share of its gain by which a drone swells and fades. */
const SWELL_DEPTH = 0.55;

/** The Q of a band of noise: about an octave wide. */
const AIR_Q = 1.3;

/** After this many time constants a fade is 60 dB down. */
const FADE_CONSTANTS = 7;

/** Plays a set of drones at one level. It holds nodes only while it is heard. */
export class DronePlayer {
  private playing: { readonly level: SmoothedParam; stop(time: number): void } | null = null;

  /** `glide` is the time constant of a change of level, in seconds. */
  constructor(
    private readonly drones: readonly Drone[],
    private readonly output: AudioNode,
    private readonly noise: AudioBuffer,
    private readonly glide: number,
  ) {}

  /** `level` is from 0 to 1. */
  setLevel(level: number, now: number): void {
    if (level > 0) this.playing ??= this.start();
    this.playing?.level.set(level, now);
    if (level > 0) return;
    this.playing?.stop(now + FADE_CONSTANTS * this.glide);
    this.playing = null;
  }

  private start(): NonNullable<DronePlayer['playing']> {
    const fader = new GainNode(this.output.context, { gain: 0 });
    fader.connect(this.output);
    const sources = this.drones.flatMap((one) => startDrone(one, fader, this.noise));
    for (const source of sources) source.onended = () => fader.disconnect();
    return {
      level: new SmoothedParam(fader.gain, this.glide),
      stop(time) {
        for (const source of sources) source.stop(time);
      },
    };
  }
}

function startDrone(drone: Drone, output: AudioNode, noise: AudioBuffer): AudioScheduledSourceNode[] {
  const [{ context }, { wave, hertz, gain, bend }] = [output, drone];
  const [swell, volume] = [new OscillatorNode(context, { frequency: drone.swell }), new GainNode(context, { gain })];
  swell.connect(new GainNode(context, { gain: gain * SWELL_DEPTH })).connect(volume.gain);
  swell.start();
  const { source, outlet } = wave === 'sine' ? startTone(context, hertz) : startAir(context, hertz, noise);
  if (bend) {
    // Otherwise a filter works its coefficients out again for every sample.
    outlet.detune.automationRate = 'k-rate';
    swell.connect(new GainNode(context, { gain: bend })).connect(outlet.detune);
  }
  (wave === 'sine' ? outlet : outlet.connect(muffler(context, hertz))).connect(volume).connect(output);
  return [swell, source];
}

/** A band alone lets enough treble through to hiss. */
const muffler = (context: BaseAudioContext, hertz: number): AudioNode =>
  new BiquadFilterNode(context, { type: 'lowpass', frequency: Math.min(2.5 * hertz, context.sampleRate / 2) });

interface Started {
  readonly source: AudioScheduledSourceNode;
  readonly outlet: OscillatorNode | BiquadFilterNode;
}

function startTone(context: BaseAudioContext, frequency: number): Started {
  const source = new OscillatorNode(context, { frequency });
  source.start();
  return { source, outlet: source };
}

function startAir(context: BaseAudioContext, frequency: number, buffer: AudioBuffer): Started {
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const outlet = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: AIR_Q });
  source.connect(outlet);
  // Two bands of the very same noise would cancel where they meet, so each starts at a point of its own.
  source.start(0, Math.sqrt(frequency) % buffer.duration);
  return { source, outlet };
}
