import { hashState, type State } from '@throughline/sim';
import type { ServerMessage, StateMessage, TicksMessage } from './messages.ts';

/** Ticks of backlog, beyond one burst, past which a resync is the quicker way to catch up: a third of a second. */
const MAX_BACKLOG = 20;

/** The limit on backlog in bursts, which is the one that a very slow machine meets first. */
const MAX_BURSTS = 8;

/** Ticks to simulate, from several messages or from part of one. */
export interface TickBatch extends Omit<TicksMessage, 'hash'> {
  /** The newest hash that came with them. It may be for a tick that is outside this batch. */
  readonly check: { readonly tick: number; readonly hash: number } | null;
}

/** Whether a state that a batch led to has a different hash on the server. */
export function failsCheck({ check }: TickBatch, state: State): boolean {
  return check?.tick === state.tick && check.hash !== hashState(state);
}

type Waiting = StateMessage | TickBatch | null;

/** Messages from the server that a client has yet to apply. Null stands for bytes that could not be read. */
export class Inbox {
  private messages: Waiting[] = [];

  /** How many ticks are waiting. */
  get backlog(): number {
    return this.messages.reduce((sum, message) => sum + (message?.type === 'ticks' ? message.tickInputs.length : 0), 0);
  }

  /** Whether a client that takes `burst` steps at a time should ask for a resync. */
  isOverdue(burst: number): boolean {
    return this.backlog > Math.min(burst + MAX_BACKLOG, burst * MAX_BURSTS);
  }

  put(received: ServerMessage | null): void {
    const message = received?.type === 'ticks' ? batchOf(received) : received;
    // Merged, so that a slow machine rolls back once for a whole backlog. Once for each message would put it further
    // behind.
    const joined = mergeTicks(this.messages.at(-1), message);
    if (joined) this.messages.splice(-1, 1, joined);
    else this.messages.push(message);
  }

  /**
   * Takes the oldest messages, with at most `steps` ticks in all. If more are waiting, ticks before a full state are
   * dropped.
   */
  take(steps: number): Waiting[] {
    if (this.backlog > steps) {
      const newest = this.messages.findLastIndex((message) => message?.type === 'state');
      this.messages = this.messages.filter((message, index) => index >= newest || message?.type !== 'ticks');
    }
    const taken: Waiting[] = [];
    let left = steps;
    for (const [index, message] of this.messages.entries()) {
      if (message?.type === 'ticks' && message.tickInputs.length > left) {
        const { tickInputs, settled } = message;
        const tick = message.tick - tickInputs.length + left;
        if (left > 0)
          taken.push({
            ...message,
            tick,
            tickInputs: tickInputs.slice(0, left),
            settled: Math.min(settled, tick),
          });
        this.messages.splice(0, index + 1, { ...message, tickInputs: tickInputs.slice(left) });
        return taken;
      }
      if (message?.type === 'ticks') left -= message.tickInputs.length;
      taken.push(message);
    }
    this.messages = [];
    return taken;
  }
}

function batchOf({ type, tick, hash, tickInputs, settled, arrival }: TicksMessage): TickBatch {
  return { type, tick, tickInputs, settled, arrival, check: hash === null ? null : { tick, hash } };
}

/** Merges two messages of consecutive ticks. Returns null for any other pair. */
function mergeTicks(first: Waiting | undefined, next: Waiting): TickBatch | null {
  if (first?.type !== 'ticks' || next?.type !== 'ticks' || next.tick - next.tickInputs.length !== first.tick)
    return null;
  return { ...next, check: next.check ?? first.check, tickInputs: [...first.tickInputs, ...next.tickInputs] };
}
