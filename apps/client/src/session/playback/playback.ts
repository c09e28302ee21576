import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Player } from '@throughline/replay';
import { type GameEvent, type Moment, TICK_RATE } from '@throughline/sim';
import type { PlaybackView } from '../../engine/render/render-input.ts';
import type { Source } from '../source.ts';
import { Playhead } from './seek.ts';
import type { Timeline } from './timeline.ts';
import { Viewpoint } from './viewpoint.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16] as const;

/** The fastest speed that has sound. Any faster, and the sounds are only a clatter. */
const FASTEST_AUDIBLE = 2;

/** Milliseconds of a freeze that are played through. After a longer one it carries on from what was last seen. */
const LONGEST_FREEZE_MS = 250;

/** Plays a timeline as a video player would. `now` is in milliseconds, and every other time is in ticks. */
export class Playback implements Source {
  readonly viewpoint = new Viewpoint();
  readonly isPlaying = signal(true);
  readonly isMuted = signal(false);
  readonly speed = signal<number>(1);
  /** The whole tick that is showing, and the timeline's last. */
  readonly tick: ReadonlySignal<number>;
  readonly ticks: ReadonlySignal<number>;
  /** `seat` as a signal, for the controls to show. */
  readonly followed = computed(() => this.seatAt(this.tick.value));
  /** True while scrubbing or while a dialog is open. Time stops, but `isPlaying` is unchanged. */
  isSuspended = false;
  protected readonly playhead: Playhead;
  private cameraSeconds = 0;
  private lastUpdate: number | null = null;

  constructor(readonly timeline: Timeline) {
    this.playhead = new Playhead(timeline);
    this.tick = this.playhead.tick;
    this.ticks = this.playhead.ticks;
  }

  get seat(): number {
    return this.seatAt(this.time);
  }

  get seats(): readonly number[] {
    return [this.seat];
  }

  get named(): Player[] {
    return this.timeline.playersAt(this.time);
  }

  get hasEnded(): boolean {
    return !this.timeline.isLive && this.tick.value >= this.ticks.value;
  }

  /** From the end, it plays from the start again. */
  toggle(): void {
    if (!this.isPlaying.value && this.hasEnded) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value;
  }

  /** Jumps to a time. The events in between are skipped. */
  seek(time: number): void {
    this.playhead.seek(time);
  }

  /** Pauses on the next tick, with its effects, or on the one before. */
  step(way: 1 | -1): void {
    this.isPlaying.value = false;
    if (way === 1) this.playhead.playTo(this.tick.value + 1);
    else this.seek(this.tick.value - 1);
  }

  shiftSpeed(way: 1 | -1): void {
    this.speed.value = SPEEDS[SPEEDS.findIndex((speed) => speed >= this.speed.value) + way] ?? this.speed.value;
  }

  update(now: number): void {
    const seconds = Math.min(now - (this.lastUpdate ?? now), LONGEST_FREEZE_MS) / 1000;
    const pace = this.isPlaying.value && !this.isSuspended ? this.speed.value : 0;
    this.lastUpdate = now;
    // A camera has to keep up with a fast replay, but must still glide in a slow or paused one.
    this.cameraSeconds += seconds * Math.max(1, pace);
    this.advance(seconds * pace * TICK_RATE);
    if (pace === 0 || this.time < this.timeline.ticks) return;
    if (this.timeline.isLive) this.speed.value = Math.min(1, pace);
    else this.isPlaying.value = false;
  }

  moment(): Moment {
    return this.timeline.momentAt(this.time);
  }

  takeEvents(): GameEvent[] {
    return this.playhead.takeEvents();
  }

  takePlaybackView(): PlaybackView {
    const [{ viewpoint, cameraSeconds }, isCut] = [this, this.playhead.takeDidSeek()];
    return {
      camera: viewpoint.camera.value,
      panZooms: viewpoint.takePanZooms(),
      isCut,
      isAudible: !isCut && !this.isMuted.value && this.speed.value <= FASTEST_AUDIBLE,
      seconds: this.time / TICK_RATE,
      cameraSeconds,
    };
  }

  close(): void {
    this.isPlaying.value = false;
  }

  /** The seat that the viewer picked or, while that has no robot, the first that has. */
  seatAt(time: number): number {
    const [{ robots }, picked] = [this.timeline.momentAt(time).before, this.viewpoint.seat.value];
    return (robots.find(({ seat }) => seat === picked) ?? robots[0])?.seat ?? picked;
  }

  protected advance(ticks: number): void {
    this.playhead.playTo(this.time + ticks);
  }

  protected get time(): number {
    return this.playhead.time;
  }
}
