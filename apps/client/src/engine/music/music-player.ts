import type { Mood } from './mood.ts';
import { Performance } from './performance.ts';
import type { Piece } from './piece.ts';
import { startReverb } from './reverb.ts';
import { Context, setContext } from './tone.ts';

/** Seconds: how far ahead notes are scheduled, which is the longest frame that loses none, and how often. */
const SCHEDULING = { lookAhead: 0.25, updateInterval: 0.05 };

/** Plays one piece at a time into `output`, and cross-fades from one to the next. */
export class MusicPlayer {
  private readonly context: Context;
  private readonly reverb: AudioNode;
  private playing: Performance | null = null;

  constructor(private readonly output: AudioNode) {
    // Tone's usual clock is a worker, which the content security policy forbids. A hidden tab is silent, so a timer does.
    this.context = new Context({ context: output.context as AudioContext, clockSource: 'timeout', ...SCHEDULING });
    setContext(this.context);
    this.reverb = startReverb(output);
  }

  play(piece: Piece, mood: Mood): void {
    if (this.playing?.piece === piece) {
      this.playing.mood = mood;
      return;
    }
    const soonest = this.context.now() + SCHEDULING.updateInterval;
    const time = Math.max(soonest, this.playing?.nextBeatAt ?? 0);
    this.playing?.fadeOut(time);
    this.playing = new Performance(piece, mood, { dry: this.output, reverb: this.reverb }, time);
  }

  stop(): void {
    this.playing?.fadeOut(this.context.now());
    this.playing = null;
  }
}
