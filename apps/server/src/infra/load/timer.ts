import type { Timer } from './scheduler.ts';

/** Node's timers, for the scheduler. */
export class SystemTimer implements Timer {
  private timeout: NodeJS.Timeout | undefined;
  private immediate: NodeJS.Immediate | undefined;

  now(): number {
    return performance.now();
  }

  wakeAt(time: number, wake: () => void): void {
    clearTimeout(this.timeout);
    clearImmediate(this.immediate);
    // Timeouts run before sockets are read, and after a stall the inputs for the missed ticks are waiting there.
    const afterReading = (): void => {
      this.immediate = setImmediate(wake);
    };
    const ms = Math.ceil(time - this.now());
    if (ms > 0) this.timeout = setTimeout(afterReading, ms);
    else afterReading();
  }
}
