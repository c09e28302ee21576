import { hashState, type Level, type State, withoutSolution } from '@throughline/sim';
import type { Receipt, Send } from '../messages.ts';
import type { Inputs } from '../tick-inputs.ts';
import { readClientMessage, writeServerMessage } from '../wire.ts';

/**
 * Messages between resyncs of one spectator: a second. Fifty who kept asking would otherwise fill the server's
 * bandwidth.
 */
const RESYNC_MESSAGES = 30;

/** The server's end of one spectator's tick stream. */
export interface SpectatorConnection {
  /** All that a spectator can ask for is a full state. */
  receive(bytes: Uint8Array): void;
  close(): void;
}

interface Spectator {
  readonly send: Send;
  readonly isCongested: () => boolean;
  /** Ticks are no use to a spectator who needs the level. One who needs only the state still gets them meanwhile. */
  needs: 'level' | 'state' | null;
  /** Messages until this spectator may have another resync. */
  wait: number;
}

/** The tick stream to a game's spectators. They are all sent the same bytes, and can't change the game. */
export class SpectatorStream {
  private readonly spectators = new Set<Spectator>();

  /** Nothing is sent while `isCongested`, as with a player. */
  admit(send: Send, isCongested: () => boolean = () => false): SpectatorConnection {
    const spectator: Spectator = { send, isCongested, needs: 'level', wait: 0 };
    this.spectators.add(spectator);
    return {
      receive: (bytes) => {
        const message = readClientMessage(bytes);
        if (message?.type === 'resync') spectator.needs = message.needsLevel ? 'level' : (spectator.needs ?? 'state');
      },
      close: () => void this.spectators.delete(spectator),
    };
  }

  get isEmpty(): boolean {
    return this.spectators.size === 0;
  }

  changeLevel(): void {
    for (const spectator of this.spectators) Object.assign(spectator, { needs: 'level', wait: 0 });
  }

  /** `writeTicks` gives the ticks that led to `state`, of which the last had `inputs`. A paused game has none. */
  broadcast(level: Level, state: State, inputs: Inputs, writeTicks: (receipt: Receipt) => Uint8Array): void {
    if (this.isEmpty) return;
    const { tick } = state;
    const written: Partial<Record<'ticks' | 'level' | 'state', Uint8Array>> = {};
    const bytesOf = (kind: keyof typeof written): Uint8Array =>
      (written[kind] ??=
        kind === 'ticks'
          ? writeTicks({ settled: tick, arrival: null })
          : writeServerMessage({
              type: 'state',
              level: kind === 'level' ? withoutSolution(level.file) : null,
              state,
              hash: hashState(state),
              seat: 0,
              inputs,
              settled: tick,
            }));
    for (const spectator of this.spectators) {
      spectator.wait--;
      if (spectator.isCongested()) {
        spectator.needs = 'level';
        continue;
      }
      if (spectator.needs !== 'level') spectator.send(bytesOf('ticks'));
      if (spectator.needs === null || spectator.wait > 0) continue;
      spectator.send(bytesOf(spectator.needs));
      Object.assign(spectator, { needs: null, wait: RESYNC_MESSAGES });
    }
  }
}
