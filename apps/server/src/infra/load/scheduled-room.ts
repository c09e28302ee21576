import { Clock, Room, type RoomException, TimestepException } from '@colyseus/core';
import type { Scheduler, Tick } from './scheduler.ts';

/**
 * Milliseconds: the longest that a timer can wait. With no patch rate at all, Colyseus would tick the clock from a
 * timer of its own.
 */
const NEVER_MS = 2 ** 31 - 1;

/** Colyseus's own clock follows the date, so setting the system's clock would stop a room's timers, or fire them early. */
class MonotonicClock extends Clock {
  protected override now = (): number => performance.now();
}

/** A room that takes its ticks from the process's `Scheduler`, in place of Colyseus's timers. */
export abstract class ScheduledRoom<State extends object> extends Room<{ state: State }> {
  override clock: Clock = new MonotonicClock();
  /** Call it in `onDispose`. */
  protected stopTicking: () => void = () => {};

  abstract override onUncaughtException(exception: RoomException): void;

  /** Each tick is followed by the state's patch, which also runs the timers of `clock`. */
  protected startTicking(scheduler: Scheduler, tick: Tick): void {
    this.patchRate = NEVER_MS;
    this.stopTicking = scheduler.add((ms, lateMs) => {
      try {
        tick(ms, lateMs);
        this.broadcastPatch();
      } catch (error) {
        this.onUncaughtException(new TimestepException(error as Error, 'A tick failed'));
      }
    });
  }
}
