import type { Level, State } from '@throughline/sim';
import type { Send } from '../messages.ts';
import type { TickInputs } from '../tick-inputs.ts';
import { readClientMessage, writeServerMessage } from '../wire.ts';

/** Messages between full states for one watcher: a second. Fifty who kept asking would otherwise fill the host's link. */
const REPAIR_MESSAGES = 30;

/** The server's end of one watcher's link. */
export interface SpectatorConnection {
  /** All that a watcher can ask for is a full state. */
  receive(bytes: Uint8Array): void;
  close(): void;
}

interface Member {
  readonly send: Send;
  readonly isCongested: () => boolean;
  /** Frames are no use to one who needs the level, but one who needs only the state plays on meanwhile. */
  needs: 'level' | 'state' | null;
  /** Messages until it may have another full state. */
  wait: number;
}

/** Those who watch a game. They are all sent the same bytes, and it has no way to change the game. */
export class SpectatorStream {
  private readonly members = new Set<Member>();

  /** Nothing is sent while `isCongested`, as with a player. */
  admit(send: Send, isCongested: () => boolean = () => false): SpectatorConnection {
    const member: Member = { send, isCongested, needs: 'level', wait: 0 };
    this.members.add(member);
    return {
      receive: (bytes) => {
        const message = readClientMessage(bytes);
        if (message?.type === 'repair') member.needs = message.needsLevel ? 'level' : (member.needs ?? 'state');
      },
      close: () => void this.members.delete(member),
    };
  }

  get isEmpty(): boolean {
    return this.members.size === 0;
  }

  changeLevel(): void {
    for (const member of this.members) Object.assign(member, { needs: 'level', wait: 0 });
  }

  /** `frames` led to `state`. There are none while the game stands still. */
  show(level: Level, state: State, hash: number, frames: readonly TickInputs[]): void {
    const { tick } = state;
    const written: Partial<Record<'frames' | 'level' | 'state', Uint8Array>> = {};
    const bytesOf = (kind: keyof typeof written): Uint8Array =>
      (written[kind] ??= writeServerMessage(
        kind === 'frames'
          ? { type: 'frames', tick, hash, frames, settled: tick, arrival: null }
          : {
              type: 'state',
              level: kind === 'level' ? level.file : null,
              state,
              hash,
              seat: 0,
              inputs: [],
              settled: tick,
            },
      ));
    for (const member of this.members) {
      member.wait--;
      if (member.isCongested()) {
        member.needs = 'level';
        continue;
      }
      if (member.needs !== 'level') member.send(bytesOf('frames'));
      if (member.needs === null || member.wait > 0) continue;
      member.send(bytesOf(member.needs));
      Object.assign(member, { needs: null, wait: REPAIR_MESSAGES });
    }
  }
}
