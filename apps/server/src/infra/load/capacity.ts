// How many more rooms the thread has time for. It goes by the share of real time for which the thread is busy, so a slow
// core, a shared one and code that is not yet compiled all show as rooms that cost more.

import { clamp } from '@throughline/sim';

/** The share of its time that the thread is filled to. The rest is for joins, downloads and livelier play. */
const TARGET_USE = 0.75;

/** Milliseconds between measurements: three turns. */
export const MEASURE_MS = 100;

/** Milliseconds in which a measurement fades to 1/e. */
const FADE_MS = 400;

/** The same for a longer average, which keeps a full server from taking a room in each quiet moment. */
const LONG_FADE_MS = 3000;

/** Rooms that are always taken. With so few, the use of the thread says more about the machine's other work than about them. */
const FIRST_ROOMS = 8;

/** Rooms taken between two measurements, beyond one for each that was entered. So a burst speeds up as its players come. */
const STEP_ROOMS = 4;

/** Places under which a cluster must be told of each change: what one process sends out between two measurements. */
const SCARCE_ROOMS = 10;

/** Reading, writing and garbage make rooms cost more than their turns, but not over this many times. The rest soon passes. */
const MAX_COST_PER_TURN = 3;

/** A guess at a room's `use` of the thread. It weighs as much as this many measured `rooms`. */
const GUESS = { use: 0.003, rooms: 0.5 };

/** Milliseconds for which a room that nobody has entered is expected to start playing. */
const ARRIVAL_MS = 3000;

/** Milliseconds so far for which the thread has been busy, and of those, with turns. Heavy rooms' turns are in neither. */
export interface ThreadTime {
  readonly busyMs: number;
  readonly turnsMs: number;
}

/** One room's part in the load, which the room keeps up to date. */
export class RoomLoad {
  /** The share of a pair's cost that the measurements hold already. */
  playing = 0;

  constructor(
    private expectedUntil: number,
    private readonly onEntered: () => void,
  ) {}

  /** A room's cost is about a third its game, and a third each for its first two players. */
  update(isEmpty: boolean, connections: number): void {
    this.playing = isEmpty ? 0 : (1 + Math.min(2, connections)) / 3;
    if (isEmpty || this.expectedUntil === 0) return;
    this.expectedUntil = 0;
    this.onEntered();
  }

  /** Whether time is kept for a pair in it: it has a seat taken, or has only just opened. */
  isClaimed(now: number): boolean {
    return this.playing > 0 || now < this.expectedUntil;
  }
}

export class Capacity {
  /** Called after each measurement. */
  onMeasured: () => void = () => {};
  /** Whether the last measurement left so few places that a burst could take them all before the next. */
  isScarce = false;
  private readonly rooms = new Set<RoomLoad>();
  private left = FIRST_ROOMS;
  private entered = 0;
  private wasBehind = false;
  private last: ThreadTime & { readonly at: number };
  /** Averages over the same times, so that their ratio is right while rooms are being added. */
  private use = 0;
  private playing = 0;
  private longUse = 0;

  constructor(private readonly threadTime: () => ThreadTime) {
    this.last = { at: performance.now(), ...threadTime() };
  }

  /** Rooms that may open before the next measurement. */
  get places(): number {
    this.update(performance.now());
    return Math.max(0, this.left);
  }

  /** Counts a room that has opened, whether or not there was a place for it. */
  add(): RoomLoad {
    const room = new RoomLoad(performance.now() + ARRIVAL_MS, () => this.entered++);
    this.rooms.add(room);
    this.left--;
    return room;
  }

  remove(room: RoomLoad): void {
    this.rooms.delete(room);
  }

  /** Measures, if it is time to. Call it often while rooms are ticking. */
  update(now: number, isBehind = false): void {
    this.wasBehind ||= isBehind;
    const ms = now - this.last.at;
    if (ms < MEASURE_MS) return;
    let [playing, claimed] = [0, 0];
    for (const room of this.rooms) {
      playing += room.playing;
      claimed += Number(room.isClaimed(now));
    }
    const [time, weight] = [this.threadTime(), 1 - Math.exp(-ms / FADE_MS)];
    // On a shared core, the wait for the processor looks like idle time. Only late ticks show that there is none to spare.
    const isStarved = this.wasBehind && playing >= FIRST_ROOMS;
    this.wasBehind = false;
    const usedMs = isStarved
      ? ms
      : clamp(time.busyMs - this.last.busyMs, 0, MAX_COST_PER_TURN * (time.turnsMs - this.last.turnsMs));
    this.use += weight * (usedMs / ms - this.use);
    this.longUse += (1 - Math.exp(-ms / LONG_FADE_MS)) * (usedMs / ms - this.longUse);
    this.playing += weight * (playing - this.playing);
    this.last = { at: now, ...time };

    const usePerRoom = (this.use + GUESS.use * GUESS.rooms) / (this.playing + GUESS.rooms);
    const spare =
      isStarved || this.longUse > TARGET_USE ? 0 : (TARGET_USE - this.use) / usePerRoom - (claimed - this.playing);
    // Only half at a time, so that a measurement that is too low is corrected before it has been spent.
    const places = Math.max(Math.round(spare / 2), FIRST_ROOMS - claimed);
    this.left = Math.min(places, Math.max(STEP_ROOMS + this.entered, FIRST_ROOMS - claimed));
    this.entered = 0;
    this.isScarce = places < SCARCE_ROOMS;
    this.onMeasured();
  }
}
