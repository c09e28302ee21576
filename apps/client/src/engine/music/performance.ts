import { SmoothedParam } from '../audio/smoothed-param.ts';
import { Conductor } from './conductor.ts';
import type { Mood } from './mood.ts';
import { PartPlayer } from './part-player.ts';
import type { Part, Piece } from './piece.ts';
import { Clock, dbToGain } from './tone.ts';

/** Seconds for a change of volume or tone to go two thirds of the way. A cross-fade takes about four times this. */
const GLIDE = 0.35;

/** Seconds after which a fade is 60 dB down. */
const FADE_SECONDS = 7 * GLIDE;

/** One piece as it is being played, from its first note until it has faded. Times are the audio context's. */
export class Performance {
  /** When the next beat that has not been scheduled yet will fall. */
  nextBeatAt: number;
  private readonly conductor: Conductor;
  private readonly clock: Clock<'hertz'>;
  private readonly players: ReadonlyMap<Part, PartPlayer>;
  private readonly outlets: readonly AudioNode[];
  private readonly volume: SmoothedParam;
  private readonly cutoff: SmoothedParam;
  private rate: number;
  private isFading = false;

  constructor(
    readonly piece: Piece,
    public mood: Mood,
    { dry, reverb }: Readonly<Record<'dry' | 'reverb', AudioNode>>,
    startAt: number,
  ) {
    const { context } = dry;
    this.conductor = new Conductor(piece, mood);
    const { rate, cutoff } = this.conductor.expression;
    // A lowpass filter's Q is in decibels, and this one gives it no peak.
    const filter = new BiquadFilterNode(context, { type: 'lowpass', frequency: cutoff, Q: -3 });
    // Otherwise a moving filter works its coefficients out again for every sample.
    filter.frequency.automationRate = 'k-rate';
    const [fader, send] = [new GainNode(context, { gain: 0 }), new GainNode(context, { gain: piece.reverb })];
    filter.connect(fader).connect(dry);
    fader.connect(send).connect(reverb);
    this.outlets = [filter, fader, send];
    [this.volume, this.cutoff] = [new SmoothedParam(fader.gain, GLIDE), new SmoothedParam(filter.frequency, GLIDE)];
    this.players = new Map(piece.parts.map((part) => [part, new PartPlayer(part, filter)]));
    [this.rate, this.nextBeatAt] = [rate, startAt];
    this.clock = new Clock<'hertz'>((time) => this.playStep(time), rate).start(startAt);
  }

  /** It frees itself afterwards. */
  fadeOut(time: number): void {
    this.isFading = true;
    this.volume.set(0, time);
    this.clock.context.setTimeout(() => this.dispose(), time - this.clock.immediate() + FADE_SECONDS);
  }

  private playStep(time: number): void {
    const { released, struck, accent, delay, untilBeat, rate, volume, cutoff } = this.conductor.next(this.mood);
    if (rate !== this.rate) this.clock.frequency.setValueAtTime(rate, time);
    [this.rate, this.nextBeatAt] = [rate, time + untilBeat / rate];
    if (!this.isFading) this.volume.set(dbToGain(volume), time);
    this.cutoff.set(cutoff, time);
    const [at, now] = [time + delay / rate, this.clock.immediate()];
    for (const { part, pitch } of released) this.players.get(part)?.release(pitch, Math.max(at, now));
    // After the page has stalled, the notes that it missed would all sound at once.
    if (at < now) return;
    for (const { part, pitch } of struck) this.players.get(part)?.strike(pitch, accent, at);
  }

  private dispose(): void {
    this.clock.dispose();
    // An offline rendering may not have reached these notes yet.
    if (this.clock.context.isOffline) return;
    for (const player of this.players.values()) player.dispose();
    for (const outlet of this.outlets) outlet.disconnect();
  }
}
