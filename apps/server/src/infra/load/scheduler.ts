// Decides which room ticks next. It needs no estimate of what the machine can do: heavy rooms go last, and of the
// others the one that has lately used the least time goes first. So light rooms get all the time that they need.

import { TICK_RATE } from '@throughline/sim';

const TICK_MS = 1000 / TICK_RATE;

/** Milliseconds of ticks in one go. Sockets are read between slices, so a room that is catching up has its inputs. */
const SLICE_MS = 4;

/** Milliseconds of missed ticks that a room makes up. Pages predict further than this, so they see no pause. */
const MAX_BACKLOG_MS = 500;

/** Milliseconds in which a room's past use of time fades to 1/e. */
const USAGE_MS = 2000;

/**
 * A room is heavy when its last `ticks` average over `ms`. The slowest is left out, as the machine may have stalled.
 */
const HEAVY = { ms: TICK_MS / 2, ticks: 16 };

/** Milliseconds for which a heavy room gives way to lighter ones, at most. In a full process it would never tick. */
const GIVE_WAY_MS = 1000;

/** Milliseconds. Other rooms notice a tick longer than this, so the pause after it is longer in proportion. */
const NOTICEABLE_MS = 50;

/**
 * The longest pause of a heavy room, in milliseconds. Pages rejoin after a few seconds of silence, and a message takes
 * two ticks.
 */
const MAX_PAUSE_MS = 1500;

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

interface RoomSchedule {
  readonly tick: Tick;
  dueAt: number;
  /** Milliseconds used, faded up to `usedAt`. */
  usage: number;
  usedAt: number;
  /** Milliseconds that each of its last few ticks took. */
  readonly costs: number[];
}

const usageOf = ({ usage, usedAt }: RoomSchedule, now: number): number => usage * Math.exp((usedAt - now) / USAGE_MS);

const isHeavy = ({ costs }: RoomSchedule): boolean =>
  costs.reduce((sum, ms) => sum + ms) - Math.max(...costs) > HEAVY.ms * (HEAVY.ticks - 1);

/** Ticks every room of a process. A room that needs more time than there is plays in slow motion, and no lighter one does. */
export class Scheduler {
  private readonly rooms = new Set<RoomSchedule>();
  /** When each heavy room may tick again. Their pauses leave half of the time to everything else. */
  private readonly heavy = new Map<RoomSchedule, number>();

  /** `report` is told after each slice whether the process as a whole is behind. */
  constructor(
    private readonly timer: Timer,
    private readonly report: (isBehind: boolean, now: number, rooms: number) => void,
  ) {}

  /** Ticks a room until the function that this returns is called. */
  add(tick: Tick): () => void {
    const now = this.timer.now();
    const room: RoomSchedule = { tick, dueAt: now + TICK_MS, usage: 0, usedAt: now, costs: [] };
    this.rooms.add(room);
    this.timer.wakeAt(now, this.wake);
    return () => {
      this.rooms.delete(room);
      this.heavy.delete(room);
    };
  }

  private readonly wake = (): void => {
    const start = this.timer.now();
    const due: { readonly room: RoomSchedule; readonly givesWay: number; readonly usage: number }[] = [];
    for (const room of this.rooms) {
      const waitedMs = start - this.readyAt(room);
      if (waitedMs < 0) continue;
      const givesWay = Number(this.heavy.has(room) && waitedMs < GIVE_WAY_MS);
      due.push({ room, givesWay, usage: usageOf(room, start) });
    }
    let now = start;
    for (const { room } of due.sort((a, b) => a.givesWay - b.givesWay || a.usage - b.usage)) {
      while (this.rooms.has(room) && this.readyAt(room) <= now && now - start < SLICE_MS) now = this.run(room, now);
    }

    let [next, lateRooms] = [Infinity, 0];
    for (const room of this.rooms) {
      next = Math.min(next, this.readyAt(room));
      if (now - room.dueAt > LATE_MS && !this.heavy.has(room)) lateRooms++;
    }
    // A single late room may be late through its own load, so it doesn't count as overload.
    this.report(lateRooms > 1, now, this.rooms.size);
    if (next < Infinity) this.timer.wakeAt(next, this.wake);
  };

  private readyAt(room: RoomSchedule): number {
    return Math.max(room.dueAt, this.heavy.get(room) ?? -Infinity);
  }

  /** Ticks one room, and returns the time at which the tick ended. */
  private run(room: RoomSchedule, start: number): number {
    const lateMs = start - room.dueAt;
    const lostMs = Math.max(0, lateMs - MAX_BACKLOG_MS);
    room.dueAt += TICK_MS + lostMs;
    // Time for which the whole process was frozen is not held against a player who has dropped, or is slow to read.
    room.tick(TICK_MS + Math.min(lostMs, MAX_PAUSE_MS), lateMs);

    const end = this.timer.now();
    const ms = end - start;
    [room.usage, room.usedAt] = [usageOf(room, end) + ms, end];
    if (room.costs.push(ms) > HEAVY.ticks) room.costs.shift();
    this.heavy.delete(room);
    if (isHeavy(room) && this.rooms.has(room)) {
      const pauseMs = ms * (2 * this.heavy.size + Math.max(1, ms / NOTICEABLE_MS));
      this.heavy.set(room, end + Math.min(MAX_PAUSE_MS, pauseMs));
    }
    return end;
  }
}
