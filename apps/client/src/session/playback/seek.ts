import { signal } from '@preact/signals';
import { clamp, type GameEvent, TICK_RATE } from '@throughline/sim';
import type { Timeline } from './timeline.ts';

/** Ticks. An event that happened longer ago than this, between two frames, has no effect left to show. */
const STALE_TICKS = TICK_RATE;

/** A position on a timeline, in ticks. It moves by playing, which passes events, or by seeking, which skips them. */
export class Playhead {
  time = 0;
  /** The whole tick that is showing, and the timeline's last. */
  readonly tick = signal(0);
  readonly ticks = signal(0);
  /** The time up to which events have been taken. */
  private eventsTakenTo = 0;
  private didSeek = true;

  constructor(private readonly timeline: Timeline) {
    this.playTo(0);
  }

  seek(time: number): void {
    this.playTo(Math.round(time));
    this.eventsTakenTo = this.time;
    this.didSeek = true;
  }

  playTo(time: number): void {
    // In whole ticks, or a live match's bar would be drawn again on every update.
    this.ticks.value = Math.floor(this.timeline.ticks);
    this.time = clamp(time, 0, this.timeline.ticks);
    this.tick.value = Math.floor(this.time);
  }

  /** The events that have been played through since the last call. */
  takeEvents(): GameEvent[] {
    const from = Math.max(this.eventsTakenTo, this.time - STALE_TICKS);
    this.eventsTakenTo = this.time;
    return this.timeline.eventsBetween(from, this.time);
  }

  /** Whether there has been a seek since the last call. The camera then jumps too. */
  takeDidSeek(): boolean {
    const { didSeek } = this;
    this.didSeek = false;
    return didSeek;
  }
}
