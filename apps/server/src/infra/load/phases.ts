import { TICKS_PER_TURN } from '@throughline/netcode';
import { TICK_RATE } from '@throughline/sim';

export const TICK_MS = 1000 / TICK_RATE;

/** Milliseconds between a room's turns. A turn plays two ticks, which is what one message to its clients carries. */
export const TURN_MS = TICKS_PER_TURN * TICK_MS;

/** The moments at which turns may be due, as eighths of `TURN_MS`. Each is as far as it can be from those before it. */
const EIGHTHS = [0, 4, 2, 6, 1, 5, 3, 7];

/** Rooms that share a moment before the next is used. The last of them must not wait long for the others. */
const ROOMS_PER_PHASE = 32;

/** A moment in every `TURN_MS`, and how many rooms take their turns then. */
export interface Phase {
  readonly offsetMs: number;
  rooms: number;
}

/** Groups the rooms' turns. Waking costs more than a turn does, and rooms that run back to back find the caches warm. */
export class Phases {
  private readonly phases: readonly Phase[] = EIGHTHS.map((eighths) => ({
    offsetMs: (eighths * TURN_MS) / 8,
    rooms: 0,
  }));

  /** The phase for one more room, which must lower `rooms` when it leaves. */
  join(): Phase {
    const phase =
      this.phases.find(({ rooms }) => rooms < ROOMS_PER_PHASE) ??
      this.phases.reduce((least, other) => (other.rooms < least.rooms ? other : least));
    phase.rooms++;
    return phase;
  }
}

/** The first moment of a phase that is not before `time`. */
export const nextIn = ({ offsetMs }: Phase, time: number): number =>
  offsetMs + TURN_MS * Math.ceil((time - offsetMs) / TURN_MS);
