// Decides which room ticks next. It needs no estimate of what the machine can do: heavy rooms go last, and when the
// others are behind, the one that has lately used the least time goes first. So light rooms get all the time that they need.

import { nextIn, Phases, TICK_MS, TURN_MS } from './phases.ts';

/** Milliseconds by which a turn may begin early. Timers are no more exact, and would need a second wake. */
const EARLY_MS = 1;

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

/** A room's turn, in its steps. None of them may throw. */
export interface Turn {
  /** `ms` is the time that the turn stands for: more than `TURN_MS` in slow motion. */
  readonly begin: (ms: number) => void;
  /** Called twice. Both ticks are due when the turn is, and `lateMs` counts from then. */
  readonly tick: (lateMs: number) => void;
  readonly end: () => void;
}

interface RoomSchedule {
  readonly turn: Turn;
  dueAt: number;
  /** When its next tick may begin: later than `dueAt` if it is heavy. Those pauses leave half of the time to all else. */
  readyAt: number;
  /** Whether the first tick of its turn has been played. */
  isHalfway: boolean;
  /** Milliseconds used, faded up to `usedAt`. */
  usage: number;
  usedAt: number;
  /** Milliseconds that each of its last few ticks took, as a ring. */
  readonly costs: number[];
  ticks: number;
}

const usageOf = ({ usage, usedAt }: RoomSchedule, now: number): number => usage * Math.exp((usedAt - now) / USAGE_MS);

function isHeavy({ costs }: RoomSchedule): boolean {
  let sum = 0;
  let slowest = 0;
  for (const ms of costs) {
    sum += ms;
    if (ms > slowest) slowest = ms;
  }
  return sum - slowest > HEAVY.ms * (HEAVY.ticks - 1);
}

/** Ticks every room of a process. A room that needs more time than there is plays in slow motion, and no lighter one does. */
export class Scheduler {
  /** Milliseconds that turns have taken so far. Heavy rooms would have given their time to any other. */
  readonly spent = { lightMs: 0, heavyMs: 0 };
  private readonly rooms = new Set<RoomSchedule>();
  private readonly heavy = new Set<RoomSchedule>();
  private readonly phases = new Phases();

  /** `report` is told after each slice whether the process as a whole is behind. */
  constructor(
    private readonly timer: Timer,
    private readonly report: (isBehind: boolean, now: number, rooms: number) => void,
  ) {}

  /** Gives a room turns until the function that this returns is called. */
  add(turn: Turn): () => void {
    const [now, phase] = [this.timer.now(), this.phases.join()];
    const dueAt = nextIn(phase, now);
    const room: RoomSchedule = {
      turn,
      dueAt,
      readyAt: dueAt,
      isHalfway: false,
      usage: 0,
      usedAt: now,
      costs: [],
      ticks: 0,
    };
    this.rooms.add(room);
    this.timer.wakeAt(now, this.wake);
    return () => {
      if (this.rooms.delete(room)) phase.rooms--;
      this.heavy.delete(room);
    };
  }

  private readonly wake = (): void => {
    const start = this.timer.now();
    let now = start;
    for (const room of this.dueRooms(start)) {
      // What the others have sent leaves when the slice ends, and must not wait for a heavy tick.
      if (now > start && this.givesWay(room, start)) break;
      while (room.readyAt <= now + EARLY_MS && now - start < SLICE_MS && this.rooms.has(room))
        now = this.run(room, now);
    }

    let next = Infinity;
    let lateRooms = 0;
    for (const room of this.rooms) {
      next = Math.min(next, room.readyAt);
      if (now - room.dueAt > LATE_MS && !this.heavy.has(room)) lateRooms++;
    }
    // A single late room may be late through its own load, so it doesn't count as overload.
    this.report(lateRooms > 1, now, this.rooms.size);
    if (next < Infinity) this.timer.wakeAt(next, this.wake);
  };

  /** In the order in which they are to run. While there is time for all, that is the order in which they fell due. */
  private dueRooms(now: number): RoomSchedule[] {
    const due: RoomSchedule[] = [];
    let earliest = now;
    for (const room of this.rooms) {
      if (room.readyAt > now + EARLY_MS) continue;
      due.push(room);
      earliest = Math.min(earliest, room.readyAt);
    }
    if (this.heavy.size === 0 && now - earliest < TURN_MS) return due.sort((a, b) => a.dueAt - b.dueAt);
    return due
      .map((room) => ({ room, givesWay: Number(this.givesWay(room, now)), usage: usageOf(room, now) }))
      .sort((a, b) => a.givesWay - b.givesWay || a.usage - b.usage)
      .map(({ room }) => room);
  }

  private givesWay(room: RoomSchedule, now: number): boolean {
    return this.heavy.has(room) && now - room.readyAt < GIVE_WAY_MS;
  }

  /** Plays one tick of a room's turn, and returns the time at which it ended. */
  private run(room: RoomSchedule, start: number): number {
    const { turn, isHalfway } = room;
    const lateMs = start - room.dueAt;
    if (!isHalfway) {
      // Whole turns are lost, so that the room keeps its phase.
      const lostMs = TURN_MS * Math.ceil(Math.max(0, lateMs - MAX_BACKLOG_MS) / TURN_MS);
      room.dueAt += lostMs;
      // Time for which the whole process was frozen is not held against a player who has dropped, or is slow to read.
      turn.begin(TURN_MS + Math.min(lostMs, 2 * MAX_PAUSE_MS));
    }
    turn.tick(lateMs);
    if (isHalfway) {
      turn.end();
      room.dueAt += TURN_MS;
    }
    room.isHalfway = !isHalfway;

    const end = this.timer.now();
    this.charge(room, end - start, end);
    return end;
  }

  private charge(room: RoomSchedule, ms: number, now: number): void {
    room.usage = usageOf(room, now) + ms;
    room.usedAt = now;
    room.costs[room.ticks++ % HEAVY.ticks] = ms;
    room.readyAt = room.dueAt;
    this.heavy.delete(room);
    if (!isHeavy(room) || !this.rooms.has(room)) {
      this.spent.lightMs += ms;
      return;
    }
    const pauseMs = ms * (2 * this.heavy.size + Math.max(1, ms / NOTICEABLE_MS));
    room.readyAt = Math.max(room.dueAt, now + Math.min(MAX_PAUSE_MS, pauseMs));
    this.heavy.add(room);
    this.spent.heavyMs += ms;
  }
}
