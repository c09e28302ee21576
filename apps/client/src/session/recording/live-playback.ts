import { signal } from '@preact/signals';
import type { Lobby, Watcher } from '@throughline/netcode';
import { type GameEvent, TICK_RATE } from '@throughline/sim';
import type { PlaybackView } from '../../engine/render/render-input.ts';
import { LiveTimeline } from './live-timeline.ts';
import { Playback } from './playback.ts';

/** Ticks at a replay's end that show how it finished. */
const FINISH_TICKS = 5 * TICK_RATE;

/** What a line to a room gives. */
interface Feed {
  readonly replica: Watcher;
  readonly lobby: { readonly value: Lobby };
  update(now: number): void;
}

/** Plays a match as it runs. It keeps to the live moment until the watcher pauses, slows down or goes back. */
export class LivePlayback extends Playback {
  declare readonly timeline: LiveTimeline;
  readonly isLive = signal(true);
  /** Whether the clock is waiting for the server's replay. */
  readonly isLoading = signal(false);
  /** The latest that has a picture: a new connection's has none at first. */
  private watcher: Watcher;

  constructor(private readonly feed: Feed) {
    super(new LiveTimeline(feed.replica, feed.lobby.value));
    this.watcher = feed.replica;
    this.goLive();
  }

  goLive(): void {
    this.isPlaying.value = true;
    this.speed.value = 1;
    this.seek(Infinity);
  }

  /** The last whole tick stands for the live moment, which lies a little beyond it. */
  override seek(time: number): void {
    // Playing skips what nobody recorded, and would throw someone who goes back into it forward again.
    const end = time < this.time || this.isHeld ? this.timeline.startOfGap(time) : null;
    if (end === null) super.seek(time > this.timeline.ticks - 1 ? Infinity : time);
    else super.seek(end - FINISH_TICKS);
  }

  override update(now: number): void {
    const { feed, timeline } = this;
    const isLive = this.time >= timeline.ticks && this.isPlaying.value && this.speed.value >= 1;
    feed.update(now);
    if (feed.replica.span) this.watcher = feed.replica;
    timeline.follow(this.watcher, feed.lobby.value, isLive);
    super.update(now);
    if (isLive) this.moveTo(Infinity);
    timeline.prepare(this.time, now);
    const isStuck = this.isPlaying.value ? timeline.loadedUpTo(this.time) === this.time : !timeline.shows(this.time);
    this.isLoading.value = isStuck && timeline.endOfGap(this.time) === null;
    if (isLive) this.speed.value = 1;
    this.isLive.value = isLive;
  }

  /** The clock never runs ahead of the picture, and a picture that is paused on is never left. */
  protected override advance(ticks: number): void {
    const { timeline } = this;
    const next = ticks > 0 || !timeline.shows(this.time) ? timeline.endOfGap(this.time) : null;
    if (next !== null) super.seek(Math.ceil(next));
    this.moveTo(Math.min(this.time + ticks, timeline.loadedUpTo(this.time)));
  }

  /** Live, they come from the watcher, whose ticks count on when a new match sets the timeline's back. */
  override takeEvents(): GameEvent[] {
    const [live, replayed] = [this.watcher.takeEvents(), super.takeEvents()];
    return this.isLive.value ? live : replayed;
  }

  override takePlaybackView(): PlaybackView {
    return { ...super.takePlaybackView(), seconds: (this.timeline.start + this.time) / TICK_RATE };
  }
}
