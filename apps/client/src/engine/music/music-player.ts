import type { Mood } from './mood.ts';
import { Performance } from './performance.ts';
import type { Piece } from './piece.ts';
import { startReverb } from './reverb.ts';
import { Context, setContext } from './tone.ts';

/** Seconds: how far ahead notes are scheduled, which is the longest frame that loses none, and how often. */
const SCHEDULING = { lookAhead: 0.25, updateInterval: 0.05 };

/** Plays one piece at a time into `output`, and cross-fades from one to the next. */
export class MusicPlayer {
  private readonly reverb: AudioNode;
  private playing: Performance | null = null;

  constructor(
    private readonly output: AudioNode,
    // Tone's usual clock is a worker, which the content security policy forbids. A hidden tab is silent, so a timer does.
    protected readonly context = new Context({
      context: output.context as AudioContext,
      clockSource: 'timeout',
      ...SCHEDULING,
    }),
  ) {
    setContext(context);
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
    // Tone makes new nodes in its global context, and the game's music may be playing while a video's is rendered.
    setContext(this.context);
    this.playing = new Performance(piece, mood, { dry: this.output, reverb: this.reverb }, time);
  }

  stop(): void {
    this.playing?.fadeOut(this.context.now());
    this.playing = null;
  }
}

/** A Tone context whose time is set by its owner, so that notes can be scheduled ahead of an offline rendering. */
class SteppedContext extends Context {
  override readonly isOffline = true;
  time = 0;

  override get currentTime(): number {
    return this.time;
  }

  override now(): number {
    return this.time + this.lookAhead;
  }

  override immediate(): number {
    return this.time;
  }
}

/** Plays into an `OfflineAudioContext`. */
export class OfflineMusicPlayer extends MusicPlayer {
  declare protected readonly context: SteppedContext;

  constructor(output: AudioNode) {
    super(
      output,
      new SteppedContext({ context: output.context as AudioContext, clockSource: 'offline', ...SCHEDULING }),
    );
  }

  /** Moves on to `time`, in seconds, and schedules the notes that are then due. */
  playAt(time: number, piece: Piece, mood: Mood): void {
    this.context.time = time;
    this.play(piece, mood);
    this.context.emit('tick');
  }
}
