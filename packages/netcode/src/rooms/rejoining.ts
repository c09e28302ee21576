// When and how a client that has lost its socket joins again. Pages and the load test's bots both follow it.

import { DISMISSAL, REFUSAL } from '../lobby.ts';

/** Milliseconds without progress after which a step of a join is given up: its round trips fit, even on a very bad link. */
export const STALL_MS = 8000;

/** Milliseconds without a stream message after which a socket is taken for dead. A browser may need minutes to notice. */
const DEAD_MS = 6000;

/** The most milliseconds of one gap between updates that count as silence, since the server sends nothing to a sleeping page. */
const MAX_GAP_MS = 500;

/** Milliseconds before an attempt to rejoin. It doubles with each failure, up to a few tries within a seat's hold. */
const BACKOFF_MS = { first: 250, longest: 4000 } as const;

const { tooMany, unavailable, ...FINAL_REFUSALS } = REFUSAL;

/** Whether a join failed in a way that trying again can't mend. */
export const isFinalRefusal = (code: unknown): boolean => Object.values<unknown>(FINAL_REFUSALS).includes(code);

/** Whether a socket was closed with a code that tells its client not to come back. */
export const isDismissal = (code: number): boolean => Object.values<number>(DISMISSAL).includes(code);

/** Measures how long a socket has been silent. Times are in milliseconds. */
export class Silence {
  ms = 0;

  constructor(private updatedAt: number) {}

  get isDead(): boolean {
    return this.ms > DEAD_MS;
  }

  update(now: number): void {
    this.ms += Math.min(now - this.updatedAt, MAX_GAP_MS);
    this.updatedAt = now;
  }

  end(): void {
    this.ms = 0;
  }
}

/** What a `Rejoiner` needs from its owner, who has the sockets and the timers. */
export interface RejoinHooks<Socket> {
  /** `attempt` is higher each time, for the seat's claim. */
  join(attempt: number): Promise<Socket>;
  onJoin(socket: Socket): void;
  /** Closes a socket that opened after its attempt was given up. */
  discard(socket: Socket): void;
  /** Called with a final refusal, after which there are no more attempts. */
  onRefusal(error: unknown): void;
  /** Returns a function that cancels the timer. */
  setTimer(action: () => void, ms: number): () => void;
}

/** Tries to join until it works or is refused for good, and waits longer after each failure. */
export class Rejoiner<Socket> {
  private attempts = 0;
  private backoffMs: number = BACKOFF_MS.first;
  private cancelTimer = (): void => {};

  constructor(private readonly hooks: RejoinHooks<Socket>) {}

  start(): void {
    this.stop();
    this.cancelTimer = this.hooks.setTimer(() => this.attempt(), this.backoffMs);
    this.backoffMs = Math.min(2 * this.backoffMs, BACKOFF_MS.longest);
  }

  stop(): void {
    this.cancelTimer();
    // This makes an attempt that is under way out of date, so its result is ignored.
    this.attempts++;
  }

  /** Call it once a socket has proved to work. One that opens and drops at once must not be retried at full speed. */
  resetBackoff(): void {
    this.backoffMs = BACKOFF_MS.first;
  }

  private attempt(): void {
    const { attempts, hooks } = this;
    this.cancelTimer = hooks.setTimer(() => this.start(), STALL_MS);
    hooks.join(attempts).then(
      (socket) => {
        if (attempts !== this.attempts) return hooks.discard(socket);
        this.cancelTimer();
        hooks.onJoin(socket);
      },
      (error: unknown) => {
        if (attempts !== this.attempts) return;
        if (!isFinalRefusal(Object(error).code)) return this.start();
        this.stop();
        hooks.onRefusal(error);
      },
    );
  }
}
