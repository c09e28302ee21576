import { signal } from '@preact/signals';
import type { Lobby, SpectatorReplica } from '@throughline/netcode';
import { type GameEvent, TICK_RATE } from '@throughline/sim';
import type { PlaybackView } from '../../engine/render/render-input.ts';
import { LiveTimeline } from './live-timeline.ts';
import { Playback } from './playback.ts';

/** Ticks at a replay's end that show how it finished. */
const FINISH_TICKS = 5 * TICK_RATE;

/** The part of a `RoomConnection` that playback needs. */
interface Feed {
  readonly replica: SpectatorReplica;
  readonly lobby: { readonly value: Lobby };
  update(now: number): void;
}

/** Plays a match as it runs. It keeps to the live moment until the spectator pauses, slows down or goes back. */
export class LivePlayback extends Playback {
  declare readonly timeline: LiveTimeline;
  readonly isLive = signal(true);
  /** Whether the clock is waiting for the server's replay. */
  readonly isLoading = signal(false);
  /** The latest replica that has a scene. After a rejoin, the new one has none at first. */
  private replica: SpectatorReplica;

  constructor(private readonly feed: Feed) {
    super(new LiveTimeline(feed.replica, feed.lobby.value));
    this.replica = feed.replica;
    this.goLive();
  }

  goLive(): void {
    this.isPlaying.value = true;
    this.speed.value = 1;
    this.seek(Infinity);
  }

  /** Seeking to the last whole tick goes live, since the live moment lies a little beyond it. */
  override seek(time: number): void {
    // Playback skips unrecorded gaps, so a seek back into one goes to the finish of the match before it.
    const end = time < this.time || this.isSuspended ? this.timeline.startOfGap(time) : null;
    if (end === null) super.seek(time > this.timeline.ticks - 1 ? Infinity : time);
    else super.seek(end - FINISH_TICKS);
  }

  override update(now: number): void {
    const { feed, timeline } = this;
    const isLive = this.time >= timeline.ticks && this.isPlaying.value && this.speed.value >= 1;
    feed.update(now);
    if (feed.replica.span) this.replica = feed.replica;
    timeline.update(this.replica, feed.lobby.value, isLive);
    super.update(now);
    if (isLive) this.playhead.playTo(Infinity);
    timeline.prepare(this.time, now);
    const isStuck = this.isPlaying.value ? timeline.loadedUpTo(this.time) === this.time : !timeline.shows(this.time);
    this.isLoading.value = isStuck && timeline.endOfGap(this.time) === null;
    if (isLive) this.speed.value = 1;
    this.isLive.value = isLive;
  }

  /** Time never runs ahead of the loaded scenes, and a paused scene stays on screen. */
  protected override advance(ticks: number): void {
    const { timeline } = this;
    const next = ticks > 0 || !timeline.shows(this.time) ? timeline.endOfGap(this.time) : null;
    if (next !== null) super.seek(Math.ceil(next));
    this.playhead.playTo(Math.min(this.time + ticks, timeline.loadedUpTo(this.time)));
  }

  /** Live events come from the replica, whose ticks keep counting when a new match resets the timeline. */
  override takeEvents(): GameEvent[] {
    const [live, replayed] = [this.replica.takeEvents(), super.takeEvents()];
    return this.isLive.value ? live : replayed;
  }

  override takePlaybackView(): PlaybackView {
    return { ...super.takePlaybackView(), seconds: (this.timeline.start + this.time) / TICK_RATE };
  }
}
