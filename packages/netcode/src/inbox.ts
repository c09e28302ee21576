import type { FramesMessage, ServerMessage, StateMessage } from './messages.ts';

/** Ticks of frames, beyond one burst, past which a full state is the quicker way to catch up: a third of a second. */
const MAX_BACKLOG = 20;

/** The same for a machine so slow that fewer frames would take it as long, in bursts. */
const MAX_BURSTS = 8;

/** Frames to step by. Only the end of a message has a hash to check. */
export type Frames = Omit<FramesMessage, 'hash'> & { readonly hash: number | null };

/** What the server has sent and a client has yet to take. Null stands for bytes that were no message. */
export class Inbox {
  private messages: (ServerMessage | null)[] = [];

  /** Ticks of frames that are waiting. */
  get backlog(): number {
    return this.messages.reduce((sum, message) => sum + (message?.type === 'frames' ? message.frames.length : 0), 0);
  }

  /** Whether a client that takes `burst` steps in one go should ask for a full state. */
  isOverdue(burst: number): boolean {
    return this.backlog > Math.min(burst + MAX_BACKLOG, burst * MAX_BURSTS);
  }

  put(message: ServerMessage | null): void {
    // A machine that had to step again for each message of a backlog would fall further behind with each.
    const joined = joinFrames(this.messages.at(-1), message);
    if (joined) this.messages.splice(-1, 1, joined);
    else this.messages.push(message);
  }

  /** The oldest messages, with at most `steps` frames among them. If there are more, those before a full state are dropped. */
  take(steps: number): (StateMessage | Frames | null)[] {
    if (this.backlog > steps) {
      const newest = this.messages.findLastIndex((message) => message?.type === 'state');
      this.messages = this.messages.filter((message, index) => index >= newest || message?.type !== 'frames');
    }
    const taken: (StateMessage | Frames | null)[] = [];
    let left = steps;
    for (const [index, message] of this.messages.entries()) {
      if (message?.type === 'frames' && message.frames.length > left) {
        const { frames, settled } = message;
        const tick = message.tick - frames.length + left;
        if (left > 0)
          taken.push({ ...message, tick, hash: null, frames: frames.slice(0, left), settled: Math.min(settled, tick) });
        this.messages.splice(0, index + 1, { ...message, frames: frames.slice(left) });
        return taken;
      }
      if (message?.type === 'frames') left -= message.frames.length;
      taken.push(message);
    }
    this.messages = [];
    return taken;
  }
}

/** One message that says as much as both, or null unless they are frames that follow on. */
function joinFrames(first: ServerMessage | null | undefined, next: ServerMessage | null): FramesMessage | null {
  if (first?.type !== 'frames' || next?.type !== 'frames' || next.tick - next.frames.length !== first.tick) return null;
  return { ...next, frames: [...first.frames, ...next.frames] };
}
