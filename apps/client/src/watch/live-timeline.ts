import type { Lobby, Watcher } from '@throughline/netcode';
import { type Marker, markOf, type Replay } from '@throughline/replay';
import { type GameEvent, type Level, type Moment, TICK_RATE } from '@throughline/sim';
import type { Timeline } from '../playback/timeline.ts';
import { Reel } from './reel.ts';

/** Ticks before a scene is needed at which it is fetched. */
const LEAD_TICKS = 4 * TICK_RATE;

/** A match as it runs: its last seconds are what the watcher has seen, and the rest is the server's replay. */
export class LiveTimeline implements Timeline {
  readonly isLive = true;
  ticks = 0;
  /** The game's own tick at this timeline's tick 0. */
  start = 0;
  markers: readonly Marker[] = [];
  private reel = new Reel('');
  private replay: { readonly file: Replay; readonly level: Level } | null = null;
  /** The game's own tick up to which there are markers. */
  private markedTick = 0;

  /** Expects a watcher that has a picture, here and in `follow`. */
  constructor(
    private watcher: Watcher,
    private lobby: Lobby,
  ) {
    this.follow(watcher, lobby, true);
  }

  /** Of the match that is showing, which the room may have left. It is empty if there is none. */
  get replayId(): string {
    return this.reel.id;
  }

  get players(): Timeline['players'] {
    const all = [...(this.replay?.file.players ?? []), ...Object.values(this.lobby.players)];
    return [...new Map(all.map((player) => [player.seat, player])).values()].sort((a, b) => a.seat - b.seat);
  }

  /** Moves the end on. Someone who is looking back stays with their match, even once the room has gone on to another. */
  follow(watcher: Watcher, lobby: Lobby, isAtEnd: boolean): void {
    [this.watcher, this.lobby] = [watcher, lobby];
    const { from, to } = this.span;
    const { replayId, replayStart } = lobby;
    if (isAtEnd && replayId !== this.reel.id && (replayId === '' || to >= replayStart))
      this.begin(replayId, replayStart);
    // With no replay to reach back into, there is only what the watcher has kept.
    if (isAtEnd && this.reel.id === '') this.start = from;
    this.ticks = Math.max(0, to - this.start);
    this.takeReplay();
    if (this.reel.id !== '') this.mark(Math.floor(to));
  }

  /** Fetches what it takes to play on from `time`. Gives the first time from then on that can be seen, now or soon. */
  prepare(time: number, now: number): number {
    const [kept, recorded] = [this.span.from - this.start, this.replay?.file.ticks ?? -1];
    // Whoever came in late needs the replay for its markers too.
    const isWanted = this.replay === null ? kept > 0 : time < kept + LEAD_TICKS && time > recorded - LEAD_TICKS;
    if (isWanted) void this.reel.extend(now);
    return time > recorded && !this.reel.mayGrow ? Math.max(time, kept) : time;
  }

  /** The replay's last tick, if `time` lies between that and what was seen: a solved chamber isn't recorded for long. */
  endBeforeGap(time: number): number | null {
    const file = this.replay?.file;
    return file?.complete && time > file.ticks && !this.isKept(time) ? file.ticks : null;
  }

  momentAt(time: number): Moment {
    const { replay } = this;
    if (replay === null || this.isKept(time)) return this.watcher.momentAt(this.start + time) as Moment;
    return { ...replay.file.momentAt(time), level: replay.level };
  }

  eventsBetween(from: number, to: number): GameEvent[] {
    if (this.isKept(from)) return this.watcher.eventsBetween(this.start + from, this.start + to);
    return this.replay?.file.eventsBetween(from, to) ?? [];
  }

  private get span(): NonNullable<Watcher['span']> {
    return this.watcher.span as NonNullable<Watcher['span']>;
  }

  private isKept(time: number): boolean {
    return this.start + time >= this.span.from;
  }

  private begin(id: string, start: number): void {
    Object.assign(this, { reel: new Reel(id), replay: null, markers: [], start, markedTick: start });
  }

  private takeReplay(): void {
    const { replay: file } = this.reel;
    if (file === null || file === this.replay?.file) return;
    // The stage paints a level anew whenever it is given another object.
    const known = this.replay?.level ?? (this.watcher.momentAt() as Moment).level;
    const level = JSON.stringify(known.file) === JSON.stringify(file.level.file) ? known : file.level;
    this.replay = { file, level };
    this.markers = [...file.markers, ...this.markers.filter(({ tick }) => tick > file.ticks)];
    this.markedTick = Math.max(this.markedTick, this.start + file.ticks);
  }

  private mark(upTo: number): void {
    for (let tick = Math.max(this.markedTick, this.span.from) + 1; tick <= upTo; tick++) {
      const marks = this.watcher.eventsBetween(tick - 1, tick).map(markOf);
      for (const [type, seat] of marks.filter((mark) => mark !== null)) {
        this.markers = [...this.markers, { tick: tick - this.start, type, seat }];
      }
      this.markedTick = tick;
    }
  }
}
