import { type Client, ClientState } from '@colyseus/core';
import { MESSAGE } from '@throughline/netcode';
import { isKnownMessage } from './known-message.ts';
import { OVER_LIMIT } from './transport.ts';

/** Unsent bytes above which a reader gets no frames: several seconds of them, on top of what the system holds. */
const CONGESTED_BYTES = 16 * 1024;

/** Milliseconds after which a reader that is still behind is dropped. Lobby patches can't be skipped, so this bounds them. */
const STUCK_MS = 5000;

/** What the transport's socket has, beyond the emitter that Colyseus declares. */
type Socket = Client['ref'] & { readonly bufferedAmount: number; terminate(): void };

/** A player's or a watcher's socket, which is cut off if it stops reading or sends what no page would. */
export class GuardedSocket {
  /** Why the server cut it off, if it did. */
  fault: 'congested' | 'malformed' | 'overLimit' | null = null;
  private readonly socket: Socket;
  private stuckMs = 0;

  constructor(private readonly client: Client) {
    this.socket = client.ref as Socket;
    this.socket.prependListener('message', (bytes: Uint8Array) => isKnownMessage(bytes) || this.cut('malformed'));
    this.socket.once(OVER_LIMIT, () => {
      this.fault ??= 'overLimit';
    });
  }

  readonly isCongested = (): boolean => this.socket.bufferedAmount > CONGESTED_BYTES;

  readonly stream = (bytes: Uint8Array): void => this.client.sendBytes(MESSAGE.stream, bytes);

  /** A congested reader misses it, or talk could grow without end where frames can't. */
  tell(talk: Uint8Array): void {
    if (!this.isCongested()) this.client.sendBytes(MESSAGE.talk, talk);
  }

  /** Call it on each tick, with the milliseconds since the last. */
  watch(ms: number): void {
    // Until a client acknowledges its join, Colyseus keeps its messages in a list that `bufferedAmount` doesn't count.
    this.stuckMs = this.isCongested() || this.client.state === ClientState.JOINING ? this.stuckMs + ms : 0;
    if (this.stuckMs > STUCK_MS) this.cut('congested');
  }

  /** A polite close would wait behind everything that is unsent. */
  private cut(fault: 'congested' | 'malformed'): void {
    this.fault ??= fault;
    // Colyseus ignores the messages of a client in this state, including one that is being delivered now.
    this.client.state = ClientState.LEAVING;
    this.socket.terminate();
  }
}
