import { signal } from '@preact/signals';
import { defaultName, type Lobby, type SpectatorReplica } from '@throughline/netcode';
import { type Marker, markOf, type Player, type Replay } from '@throughline/replay';
import { type GameEvent, type Level, type Moment, TICK_RATE } from '@throughline/sim';
import { ReplayDownload } from './replay-download.ts';
import type { Timeline } from './timeline.ts';

/** Ticks before a scene is needed at which it is fetched. */
const LEAD_TICKS = 4 * TICK_RATE;

/**
 * A room as it runs: its last seconds are what the spectator has seen, and the rest is the server's replays. It starts with
 * the match that was running when the spectator was last live. A `time` is on this timeline, and a `tick` is the game's own.
 */
export class LiveTimeline implements Timeline {
  readonly isLive = true;
  ticks = 0;
  /** The game's own tick at this timeline's time 0. */
  start = 0;
  markers: readonly Marker[] = [];
  /** Oldest first, and never empty. */
  private downloads: ReplayDownload[];
  /** Each download's latest file, and the level to show it with. */
  private readonly files = new WeakMap<ReplayDownload, { readonly file: Replay; readonly level: Level }>();
  /** Counts the files received, so that signals computed while one was missing are computed again. */
  private readonly filesTaken = signal(0);
  /** The last moment that could be shown. It stays on screen while the wanted one is missing. */
  private held: { readonly tick: number; readonly moment: Moment };
  /** Each name that the lobby has given a seat, from the tick that was live then. */
  private readonly names: (Player & { readonly tick: number })[] = [];
  /** The tick up to which there are markers. */
  private markedTick = 0;

  /** The replica must already have a scene, here and in `update`. */
  constructor(
    private replica: SpectatorReplica,
    lobby: Lobby,
  ) {
    this.downloads = [new ReplayDownload(lobby.replayId, lobby.replayStart)];
    this.start = this.markedTick = lobby.replayStart;
    this.held = { tick: this.span.to, moment: replica.momentAt() as Moment };
    this.update(replica, lobby, true);
  }

  /** The replay id of the match at `time`, which may be over. Empty if there is none. */
  replayIdAt(time: number): string {
    return this.downloadAt(this.start + time).id;
  }

  playersAt(time: number): Player[] {
    const [tick, { robots }] = [this.start + time, this.momentAt(time).before];
    const download = this.downloadAt(tick);
    if (download.replay && tick < this.span.from && tick <= download.end)
      return download.replay.playersAt(tick - download.start);
    return robots.map(({ seat }) => {
      const names = this.names.filter((one) => one.seat === seat);
      return { seat, name: (names.findLast((one) => one.tick <= tick) ?? names[0])?.name ?? defaultName(seat) };
    });
  }

  /** Call it with every lobby, even while nothing is drawn, or a whole match could be missed. */
  onLobby({ replayId, replayStart, players }: Lobby): void {
    const [last, tick] = [this.downloads.at(-1) as ReplayDownload, Math.floor(this.span.to)];
    if (replayId !== last.id) {
      last.isOver = true;
      this.downloads.push(new ReplayDownload(replayId, replayId === '' ? Math.max(tick, last.start) : replayStart));
    }
    for (const { seat, name } of Object.values(players)) {
      if (this.names.findLast((one) => one.seat === seat)?.name !== name) this.names.push({ seat, name, tick });
    }
  }

  /** Extends the timeline to the live moment. A spectator who has rewound keeps every match from that one on. */
  update(replica: SpectatorReplica, lobby: Lobby, isAtEnd: boolean): void {
    this.replica = replica;
    this.onLobby(lobby);
    const { from, to } = this.span;
    if (isAtEnd) {
      const download = this.downloadAt(to);
      if (download !== this.downloads[0]) {
        this.downloads = this.downloads.slice(this.downloads.indexOf(download));
        this.moveStart(download.start);
      }
      // With no replay to reach back into, there is only what the spectator has kept.
      if (download.id === '') this.moveStart(from);
    }
    this.ticks = Math.max(0, to - this.start);
    for (const download of this.downloads) this.takeFile(download);
    this.mark(Math.floor(to));
  }

  /** Remembers the moment at `time`, and fetches what is needed to play on from there. */
  prepare(time: number, now: number): void {
    const [tick, { from }] = [this.start + time, this.span];
    if (this.has(tick)) this.held = { tick, moment: this.momentAt(time) };
    for (const download of new Set([this.downloadAt(tick), this.downloadAt(tick + LEAD_TICKS)])) {
      // A spectator who joined in mid-match needs the replay for its markers too.
      const isWanted =
        download.replay === null ? download.start < from : tick < from + LEAD_TICKS && tick > download.end - LEAD_TICKS;
      if (isWanted) void download.extend(now);
    }
  }

  /** Whether `momentAt` gives the moment of exactly this time. */
  shows(time: number): boolean {
    return this.has(this.start + time) || this.start + time === this.held.tick;
  }

  /** How far playback can go from `time` with what is loaded. That is `time` itself if the next scene is missing. */
  loadedUpTo(time: number): number {
    const [tick, { from }] = [this.start + time, this.span];
    const { end } = this.downloadAt(tick);
    return Math.max(tick, end) >= from ? Infinity : Math.max(time, end - this.start);
  }

  /** If what follows `time` was never recorded and is no longer kept, the next time that may be seen. */
  endOfGap(time: number): number | null {
    const tick = this.start + time;
    if (this.loadedUpTo(time) > time || this.downloadAt(tick).mayGrow) return null;
    const next = this.downloads.find(({ start }) => start > tick);
    return Math.min(next?.start ?? Infinity, this.span.from) - this.start;
  }

  /** A replay's last time, if `time` lies in the gap after it: a solved chamber isn't recorded for long. */
  startOfGap(time: number): number | null {
    const { replay, end } = this.downloadAt(this.start + time);
    return replay?.complete && !this.has(this.start + time) ? end - this.start : null;
  }

  momentAt(time: number): Moment {
    const tick = this.start + time;
    if (tick >= this.span.from) return this.replica.momentAt(tick) as Moment;
    // Reading the signal subscribes the caller.
    void this.filesTaken.value;
    const download = this.downloadAt(tick);
    const taken = this.files.get(download);
    return taken && this.has(tick)
      ? { ...taken.file.momentAt(tick - download.start), level: taken.level }
      : this.held.moment;
  }

  eventsBetween(from: number, to: number): GameEvent[] {
    const [first, last] = [this.start + from, this.start + to];
    if (first >= this.span.from) return this.replica.eventsBetween(first, last);
    const { replay, start } = this.downloadAt(first);
    return replay?.eventsBetween(first - start, last - start) ?? [];
  }

  private get span(): NonNullable<SpectatorReplica['span']> {
    return this.replica.span as NonNullable<SpectatorReplica['span']>;
  }

  private downloadAt(tick: number): ReplayDownload {
    return this.downloads.findLast(({ start }) => start <= tick) ?? (this.downloads[0] as ReplayDownload);
  }

  private has(tick: number): boolean {
    return tick >= this.span.from || tick <= this.downloadAt(tick).end;
  }

  private moveStart(start: number): void {
    if (start === this.start) return;
    const shift = this.start - start;
    this.markers = this.markers.map((one) => ({ ...one, tick: one.tick + shift })).filter(({ tick }) => tick > 0);
    this.start = start;
  }

  private takeFile(download: ReplayDownload): void {
    const [{ replay: file, start, end }, taken] = [download, this.files.get(download)];
    if (file === null || file === taken?.file) return;
    // The stage paints a level anew whenever it is given another object.
    const known = [this.held.moment.level, (this.replica.momentAt() as Moment).level];
    const text = JSON.stringify(file.level.file);
    const level = taken?.level ?? known.find((one) => JSON.stringify(one.file) === text) ?? file.level;
    this.files.set(download, { file, level });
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
      const marks = this.replica.eventsBetween(tick - 1, tick).map(markOf);
      for (const [type, seat] of marks.filter((mark) => mark !== null)) {
        this.markers = [...this.markers, { tick: tick - this.start, type, seat }];
      }
      this.markedTick = tick;
    }
  }
}
