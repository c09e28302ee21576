import { type Level, type Moment, type Scene, TICK_RATE, untweaked } from '@throughline/sim';
import type { ShownPing } from '../../engine/render/shown-ping.ts';
import type { Footage, FootageFrame } from './footage.ts';

/** How much play one key saves. */
export const RECENT_SECONDS = 15;

/** Bodies that are kept for each tick, which bounds the memory. A fuller level keeps only every second or third scene. */
const BODIES_PER_TICK = 64;

/** Ticks. After a longer gap between two scenes, as behind a room's menu, the video cuts from one to the other. */
const LONGEST_GAP = TICK_RATE / 2;

/** Ticks for which one frame of a rewind is shown, at most. */
const LONGEST_REWIND_FRAME = 6;

type Shown = Omit<FootageFrame, 'isCut'>;

interface Entry extends Omit<FootageFrame, 'moment'> {
  /** In ticks. It never runs back, even in a rewind. */
  readonly time: number;
  readonly level: Level;
  readonly scene: Scene;
}

/**
 * The last seconds of a game as its player saw them, rewinds and gestures included. It keeps what the page has drawn, so
 * it works alike alone and in a room, and asks nothing of the server.
 */
export class RecentPlay {
  private entries: Entry[] = [];
  private game: object | null = null;
  /** When the last entry was drawn, in milliseconds. */
  private drawnAt = 0;
  /** What has happened in the frames since the last entry. */
  private pending: Pick<Entry, 'events' | 'cues'> = { events: [], cues: [] };
  private readonly pings = new WeakMap<ShownPing, ShownPing>();

  /** Call it for each frame in which `game` is being played. `now` is in milliseconds. */
  add(game: object, { moment: { level, after: scene }, overlays, events, cues }: Shown, now: number): void {
    if (game !== this.game) [this.game, this.entries, this.pending] = [game, [], { events: [], cues: [] }];
    const last = this.entries.at(-1);
    const ticks = last ? scene.tick - last.scene.tick : 0;
    const isSameLevel = last !== undefined && untweaked(last.level) === untweaked(level);
    // While time is held there are no entries, and the sounds of all that while must not come at once.
    this.pending = { events: [...this.pending.events, ...events], cues: cues.length > 0 ? cues : this.pending.cues };
    if (isSameLevel && ticks >= 0 && ticks * BODIES_PER_TICK < Math.max(1, scene.bodies.length)) return;

    const isCut = !isSameLevel || ticks > LONGEST_GAP;
    const drawnTicks = Math.min(((now - this.drawnAt) * TICK_RATE) / 1000, LONGEST_REWIND_FRAME);
    const time = (last?.time ?? 0) + (isCut ? 1 : ticks > 0 ? ticks : Math.max(1, Math.round(drawnTicks)));
    const pings = overlays.pings?.map((ping) => this.retimed(ping, (1000 * time) / TICK_RATE - now));
    this.entries.push({ time, level, scene, overlays: { ...overlays, pings }, isCut, ...this.pending });
    [this.drawnAt, this.pending] = [now, { events: [], cues: [] }];
    while ((this.entries[1]?.time ?? Infinity) <= time - RECENT_SECONDS * TICK_RATE) this.entries.shift();
  }

  /** What has been kept so far, which later play doesn't change. Null if there is nothing. */
  footage(): (Pick<Footage, 'from' | 'to' | 'frameAt'> & { readonly level: Level }) | null {
    const entries = [...this.entries];
    const [first, last] = [entries[0], entries.at(-1)];
    if (!first || !last || first === last) return null;
    const from = Math.max(first.time, last.time - RECENT_SECONDS * TICK_RATE);
    return { from, to: last.time, level: last.level, frameAt: (time, since) => frameIn(entries, time, since) };
  }

  /** A ping's age is told by the page's clock, and in a video by the footage's. */
  private retimed(ping: ShownPing, shiftMs: number): ShownPing {
    const retimed = this.pings.get(ping) ?? { ...ping, heardAt: ping.heardAt + shiftMs };
    this.pings.set(ping, retimed);
    return retimed;
  }
}

function frameIn(entries: readonly Entry[], time: number, since: number): FootageFrame {
  const index = entries.findLastIndex((entry) => entry.time <= time);
  const [entry, next] = [entries[index] as Entry, entries[index + 1]];
  const passed = entries.filter((one) => one.time > since && one.time <= time);
  return {
    moment: momentBetween(entry, next, time),
    overlays: entry.overlays,
    events: passed
      .slice(
        Math.max(
          0,
          passed.findLastIndex(({ isCut }) => isCut),
        ),
      )
      .flatMap(({ events }) => events),
    cues: passed.flatMap(({ cues }) => cues),
    isCut: passed.some(({ isCut }) => isCut),
  };
}

/** The ticks that a slow machine didn't draw are filled in, so its video is as smooth as any. */
function momentBetween({ level, scene, time: start }: Entry, next: Entry | undefined, time: number): Moment {
  if (!next || next.isCut || time === start) return { level, before: scene, after: scene, share: 0 };
  return { level, before: scene, after: next.scene, share: (time - start) / (next.time - start) };
}

export const recentPlay = new RecentPlay();
