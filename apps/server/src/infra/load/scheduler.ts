// Decides which room ticks next. It needs no estimate of what the machine can do: heavy rooms go last, and of the rest the
// one that has lately used the least time goes first. So whatever time there is, rooms that need little get all of that.

import { TICK_RATE } from '@throughline/sim';

const TICK_MS = 1000 / TICK_RATE;

/** Milliseconds of ticks in one go. Sockets are read between slices, so a room that is catching up has its inputs. */
const SLICE_MS = 4;

/** Milliseconds of missed ticks that a room makes up. Pages predict further than this, so they see no pause. */
const MAX_BACKLOG_MS = 500;

/** Milliseconds in which a room's past use of time fades to 1/e. */
const USAGE_MS = 2000;

/** A room is heavy when its last `ticks` average over `ms`. The slowest is left out: it may be the machine's doing. */
const HEAVY = { ms: TICK_MS / 2, ticks: 16 };

/** Milliseconds for which a heavy room gives way to lighter ones, at most. In a full process it would never tick. */
const GIVE_WAY_MS = 1000;

/** Milliseconds. A tick longer than this is felt in other rooms, so the rest after it is longer in proportion. */
const NOTICEABLE_MS = 50;

/** Milliseconds. Pages take a few seconds of silence for a dead link, and it takes two ticks to make a message. */
const MAX_REST_MS = 1500;

/** Milliseconds behind its time at which a tick counts as late. Jitter on a busy machine stays under it. */
const LATE_MS = 100;

/** What the scheduler runs on. Times are in milliseconds, by a clock that never steps. */
export interface Timer {
  now(): number;
  /** Calls `wake` once, at about `time` or as soon as sockets have been read, in place of any call still to come. */
  wakeAt(time: number, wake: () => void): void;
}

/** One tick of a room, which must not throw. `ms` is the time that it stands for: more than a tick's in slow motion. */
export type Tick = (ms: number, lateMs: number) => void;

interface Entry {
  readonly tick: Tick;
  dueAt: number;
  /** Milliseconds used, faded up to `usedAt`. */
  usage: number;
  usedAt: number;
  /** Milliseconds that each of its last few ticks took. */
  readonly costs: number[];
}

const usageOf = ({ usage, usedAt }: Entry, now: number): number => usage * Math.exp((usedAt - now) / USAGE_MS);

const isHeavy = ({ costs }: Entry): boolean =>
  costs.reduce((sum, ms) => sum + ms) - Math.max(...costs) > HEAVY.ms * (HEAVY.ticks - 1);

/** Ticks every room of a process. A room that needs more time than there is plays in slow motion, and no lighter one does. */
export class Scheduler {
  private readonly entries = new Set<Entry>();
  /** When each heavy room may tick again. Their rests leave half of the time to everything else. */
  private readonly heavy = new Map<Entry, number>();

  /** `report` is told after each slice whether the process as a whole is behind. */
  constructor(
    private readonly timer: Timer,
    private readonly report: (isBehind: boolean, now: number, rooms: number) => void,
  ) {}

  /** Ticks a room until the function that this returns is called. */
  add(tick: Tick): () => void {
    const now = this.timer.now();
    const entry: Entry = { tick, dueAt: now + TICK_MS, usage: 0, usedAt: now, costs: [] };
    this.entries.add(entry);
    this.timer.wakeAt(now, this.wake);
    return () => {
      this.entries.delete(entry);
      this.heavy.delete(entry);
    };
  }

  private readonly wake = (): void => {
    const start = this.timer.now();
    const due: { readonly entry: Entry; readonly givesWay: number; readonly usage: number }[] = [];
    for (const entry of this.entries) {
      const waitedMs = start - this.readyAt(entry);
      if (waitedMs < 0) continue;
      const givesWay = Number(this.heavy.has(entry) && waitedMs < GIVE_WAY_MS);
      due.push({ entry, givesWay, usage: usageOf(entry, start) });
    }
    let now = start;
    for (const { entry } of due.sort((a, b) => a.givesWay - b.givesWay || a.usage - b.usage)) {
      while (this.entries.has(entry) && this.readyAt(entry) <= now && now - start < SLICE_MS)
        now = this.run(entry, now);
    }

    let [next, lateRooms] = [Infinity, 0];
    for (const entry of this.entries) {
      next = Math.min(next, this.readyAt(entry));
      if (now - entry.dueAt > LATE_MS && !this.heavy.has(entry)) lateRooms++;
    }
    // One room that is late may have only itself to blame.
    this.report(lateRooms > 1, now, this.entries.size);
    if (next < Infinity) this.timer.wakeAt(next, this.wake);
  };

  private readyAt(entry: Entry): number {
    return Math.max(entry.dueAt, this.heavy.get(entry) ?? -Infinity);
  }

  /** Gives the time at which the tick ended. */
  private run(entry: Entry, start: number): number {
    const lateMs = start - entry.dueAt;
    const lostMs = Math.max(0, lateMs - MAX_BACKLOG_MS);
    entry.dueAt += TICK_MS + lostMs;
    // Time for which the whole process was frozen is not held against a player who has dropped, or is slow to read.
    entry.tick(TICK_MS + Math.min(lostMs, MAX_REST_MS), lateMs);

    const end = this.timer.now();
    const ms = end - start;
    [entry.usage, entry.usedAt] = [usageOf(entry, end) + ms, end];
    if (entry.costs.push(ms) > HEAVY.ticks) entry.costs.shift();
    this.heavy.delete(entry);
    if (isHeavy(entry) && this.entries.has(entry)) {
      const restMs = ms * (2 * this.heavy.size + Math.max(1, ms / NOTICEABLE_MS));
      this.heavy.set(entry, end + Math.min(MAX_REST_MS, restMs));
    }
    return end;
  }
}
