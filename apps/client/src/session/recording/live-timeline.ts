import { signal } from '@preact/signals';
import { defaultName, type Lobby, type Watcher } from '@throughline/netcode';
import { type Marker, markOf, type Player, type Replay } from '@throughline/replay';
import { type GameEvent, type Level, type Moment, TICK_RATE } from '@throughline/sim';
import { ReplayDownload } from './replay-download.ts';
import type { Timeline } from './timeline.ts';

/** Ticks before a scene is needed at which it is fetched. */
const LEAD_TICKS = 4 * TICK_RATE;

/**
 * A room as it runs: its last seconds are what the watcher has seen, and the rest is the server's replays. It starts with
 * the match that was running when the watcher was last live. A `time` is on this timeline, and a `tick` is the game's own.
 */
export class LiveTimeline implements Timeline {
  readonly isLive = true;
  ticks = 0;
  /** The game's own tick at this timeline's time 0. */
  start = 0;
  markers: readonly Marker[] = [];
  /** Oldest first, and never empty. */
  private reels: ReplayDownload[];
  /** The file of each reel that has been taken in, and the level to show it with. */
  private readonly files = new WeakMap<ReplayDownload, { readonly file: Replay; readonly level: Level }>();
  /** Counts them, so that what was worked out while one was missing is worked out again. */
  private readonly filesTaken = signal(0);
  /** The last picture that there was, which stays up while there is none. */
  private held: { readonly tick: number; readonly moment: Moment };
  /** Each name that the lobby has given a seat, from the tick that was live then. */
  private readonly names: (Player & { readonly tick: number })[] = [];
  /** The tick up to which there are markers. */
  private markedTick = 0;

  /** Expects a watcher that has a picture, here and in `follow`. */
  constructor(
    private watcher: Watcher,
    lobby: Lobby,
  ) {
    this.reels = [new ReplayDownload(lobby.replayId, lobby.replayStart)];
    this.start = this.markedTick = lobby.replayStart;
    this.held = { tick: this.span.to, moment: watcher.momentAt() as Moment };
    this.follow(watcher, lobby, true);
  }

  /** Of the match at `time`, which the room may have left. It is empty if there is none. */
  replayIdAt(time: number): string {
    return this.reelAt(this.start + time).id;
  }

  playersAt(time: number): Player[] {
    const [tick, { robots }] = [this.start + time, this.momentAt(time).before];
    const replayDownload = this.reelAt(tick);
    if (replayDownload.replay && tick < this.span.from && tick <= replayDownload.end)
      return replayDownload.replay.playersAt(tick - replayDownload.start);
    return robots.map(({ seat }) => {
      const names = this.names.filter((one) => one.seat === seat);
      return { seat, name: (names.findLast((one) => one.tick <= tick) ?? names[0])?.name ?? defaultName(seat) };
    });
  }

  /** Call it with every lobby, even while nothing is drawn, or a whole match could be missed. */
  hear({ replayId, replayStart, players }: Lobby): void {
    const [last, tick] = [this.reels.at(-1) as ReplayDownload, Math.floor(this.span.to)];
    if (replayId !== last.id) {
      last.isOver = true;
      this.reels.push(new ReplayDownload(replayId, replayId === '' ? Math.max(tick, last.start) : replayStart));
    }
    for (const { seat, name } of Object.values(players)) {
      if (this.names.findLast((one) => one.seat === seat)?.name !== name) this.names.push({ seat, name, tick });
    }
  }

  /** Moves the end on. Someone who is looking back keeps every match from theirs on. */
  follow(watcher: Watcher, lobby: Lobby, isAtEnd: boolean): void {
    this.watcher = watcher;
    this.hear(lobby);
    const { from, to } = this.span;
    if (isAtEnd) {
      const replayDownload = this.reelAt(to);
      if (replayDownload !== this.reels[0]) {
        this.reels = this.reels.slice(this.reels.indexOf(replayDownload));
        this.moveStart(replayDownload.start);
      }
      // With no replay to reach back into, there is only what the watcher has kept.
      if (replayDownload.id === '') this.moveStart(from);
    }
    this.ticks = Math.max(0, to - this.start);
    for (const replayDownload of this.reels) this.takeFile(replayDownload);
    this.mark(Math.floor(to));
  }

  /** Keeps the picture at `time`, and fetches what it takes to play on from there. */
  prepare(time: number, now: number): void {
    const [tick, { from }] = [this.start + time, this.span];
    if (this.has(tick)) this.held = { tick, moment: this.momentAt(time) };
    for (const replayDownload of new Set([this.reelAt(tick), this.reelAt(tick + LEAD_TICKS)])) {
      // Whoever came in late needs the replay for its markers too.
      const isWanted =
        replayDownload.replay === null
          ? replayDownload.start < from
          : tick < from + LEAD_TICKS && tick > replayDownload.end - LEAD_TICKS;
      if (isWanted) void replayDownload.extend(now);
    }
  }

  /** Whether `momentAt` gives the picture of this very time. */
  shows(time: number): boolean {
    return this.has(this.start + time) || this.start + time === this.held.tick;
  }

  /** How far it can play on from `time` with what it has. That is `time` itself if the next scene is missing. */
  loadedUpTo(time: number): number {
    const [tick, { from }] = [this.start + time, this.span];
    const { end } = this.reelAt(tick);
    return Math.max(tick, end) >= from ? Infinity : Math.max(time, end - this.start);
  }

  /** If what follows `time` was never recorded and is no longer kept, the next time that may be seen. */
  endOfGap(time: number): number | null {
    const tick = this.start + time;
    if (this.loadedUpTo(time) > time || this.reelAt(tick).mayGrow) return null;
    const next = this.reels.find(({ start }) => start > tick);
    return Math.min(next?.start ?? Infinity, this.span.from) - this.start;
  }

  /** A replay's last time, if `time` lies in the gap after it: a solved chamber isn't recorded for long. */
  startOfGap(time: number): number | null {
    const { replay, end } = this.reelAt(this.start + time);
    return replay?.complete && !this.has(this.start + time) ? end - this.start : null;
  }

  momentAt(time: number): Moment {
    const tick = this.start + time;
    if (tick >= this.span.from) return this.watcher.momentAt(tick) as Moment;
    // Reading it is what subscribes the caller.
    void this.filesTaken.value;
    const replayDownload = this.reelAt(tick);
    const taken = this.files.get(replayDownload);
    return taken && this.has(tick)
      ? { ...taken.file.momentAt(tick - replayDownload.start), level: taken.level }
      : this.held.moment;
  }

  eventsBetween(from: number, to: number): GameEvent[] {
    const [first, last] = [this.start + from, this.start + to];
    if (first >= this.span.from) return this.watcher.eventsBetween(first, last);
    const { replay, start } = this.reelAt(first);
    return replay?.eventsBetween(first - start, last - start) ?? [];
  }

  private get span(): NonNullable<Watcher['span']> {
    return this.watcher.span as NonNullable<Watcher['span']>;
  }

  private reelAt(tick: number): ReplayDownload {
    return this.reels.findLast(({ start }) => start <= tick) ?? (this.reels[0] as ReplayDownload);
  }

  private has(tick: number): boolean {
    return tick >= this.span.from || tick <= this.reelAt(tick).end;
  }

  private moveStart(start: number): void {
    if (start === this.start) return;
    const shift = this.start - start;
    this.markers = this.markers.map((one) => ({ ...one, tick: one.tick + shift })).filter(({ tick }) => tick > 0);
    this.start = start;
  }

  private takeFile(replayDownload: ReplayDownload): void {
    const [{ replay: file, start, end }, taken] = [replayDownload, this.files.get(replayDownload)];
    if (file === null || file === taken?.file) return;
    // The stage paints a level anew whenever it is given another object.
    const known = [this.held.moment.level, (this.watcher.momentAt() as Moment).level];
    const text = JSON.stringify(file.level.file);
    const level = taken?.level ?? known.find((one) => JSON.stringify(one.file) === text) ?? file.level;
    this.files.set(replayDownload, { file, level });
    const [from, to] = [start - this.start, end - this.start];
    this.markers = [
      ...this.markers.filter(({ tick }) => tick <= from),
      ...file.markers.map((marker) => ({ ...marker, tick: from + marker.tick })),
      ...this.markers.filter(({ tick }) => tick > to),
    ];
    this.markedTick = Math.max(this.markedTick, end);
    this.filesTaken.value++;
  }

  private mark(upTo: number): void {
    for (let tick = Math.max(this.markedTick, this.start, this.span.from) + 1; tick <= upTo; tick++) {
      const marks = this.watcher.eventsBetween(tick - 1, tick).map(markOf);
      for (const [type, seat] of marks.filter((mark) => mark !== null)) {
        this.markers = [...this.markers, { tick: tick - this.start, type, seat }];
      }
      this.markedTick = tick;
    }
  }
}
