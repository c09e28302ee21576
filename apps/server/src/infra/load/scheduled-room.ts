import { Clock, Room, type RoomException, TimestepException } from '@colyseus/core';
import type { Scheduler, Turn } from './scheduler.ts';

/**
 * Milliseconds: the longest that a timer can wait. With no patch rate at all, Colyseus would tick the clock from a
 * timer of its own.
 */
const NEVER_MS = 2 ** 31 - 1;

/** Colyseus's own clock follows the date, so setting the system's clock would stop a room's timers, or fire them early. */
class MonotonicClock extends Clock {
  protected override now = (): number => performance.now();
}

/** A room that takes its turns from the process's `Scheduler`, in place of Colyseus's timers. */
export abstract class ScheduledRoom<State extends object> extends Room<{ state: State }> {
  override clock: Clock = new MonotonicClock();
  override patchRate = NEVER_MS;
  private leaveScheduler: (() => void) | null = null;

  abstract override onUncaughtException(exception: RoomException): void;

  /**
   * Does nothing if the room is ticking already. Before a turn's `end` comes the state's patch, which also runs the
   * timers of `clock`. So neither happens while the room is stopped.
   */
  protected startTicking(scheduler: Scheduler, turn: Turn): void {
    if (this.leaveScheduler) return;
    // Or the time for which it was stopped would count against the next timer that is set.
    this.clock.tick();
    this.leaveScheduler = scheduler.add({
      begin: this.guarded(turn.begin),
      tick: this.guarded(turn.tick),
      end: this.guarded<void>(() => {
        this.broadcastPatch();
        turn.end();
      }),
    });
  }

  /** Skips the rest of the present turn too. */
  protected stopTicking(): void {
    this.leaveScheduler?.();
    this.leaveScheduler = null;
  }

  private guarded<Value>(work: (value: Value) => void): (value: Value) => void {
    return (value) => {
      try {
        if (this.leaveScheduler) work(value);
      } catch (error) {
        this.onUncaughtException(new TimestepException(error as Error, 'A tick failed'));
      }
    };
  }
}
