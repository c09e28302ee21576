import { hertzOf, OCTAVE } from './notation.ts';
import type { Part } from './piece.ts';
import { SAMPLE_RATE, sampleOf } from './sample.ts';
import { type MidiNote, Sampler } from './tone.ts';

/** Sounds one part's notes. Times are the audio context's. */
export class PartPlayer {
  private readonly sampler: Sampler;
  private readonly panner: StereoPannerNode;
  private readonly sampled = new Set<number>();

  constructor(
    private readonly part: Part,
    output: AudioNode,
  ) {
    this.panner = new StereoPannerNode(output.context, { pan: part.pan ?? 0 });
    this.panner.connect(output);
    this.sampler = new Sampler({ release: part.instrument.release, volume: part.volume }).connect(this.panner);
  }

  strike(pitch: number, gain: number, time: number): void {
    this.sampleNear(pitch);
    this.sampler.triggerAttack(hertzOf(pitch), time, gain);
  }

  release(pitch: number, time: number): void {
    this.sampler.triggerRelease(hertzOf(pitch), time);
  }

  dispose(): void {
    this.sampler.dispose();
    this.panner.disconnect();
  }

  /** One sample serves an octave. Each is made when it is first needed, so that no frame pays for them all. */
  private sampleNear(pitch: number): void {
    const root = OCTAVE * Math.round(pitch / OCTAVE);
    if (this.sampled.has(root)) return;
    this.sampled.add(root);
    const samples = sampleOf(this.part.instrument, hertzOf(root));
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    this.sampler.add(root as MidiNote, buffer);
  }
}
