import { type Client, ClientState } from '@colyseus/core';
import { MESSAGE } from '@throughline/netcode';
import { enveloped, type GameSocket, type Receive } from './game-socket.ts';
import { isKnownMessage } from './known-message.ts';
import { OVER_LIMIT } from './transport.ts';

/** Unsent bytes above which a client gets no ticks: several seconds of them, on top of what the system holds. */
const CONGESTED_BYTES = 16 * 1024;

/** Milliseconds after which a client that is still behind is dropped. Lobby patches can't be skipped, so this bounds them. */
const STUCK_MS = 5000;

/** A player's or a spectator's socket, which is terminated if it stops reading or sends what no page would. */
export class GuardedSocket {
  /** Why the server closed it, if it did. */
  fault: 'congested' | 'malformed' | 'overLimit' | null = null;
  private readonly socket: GameSocket;
  private hasJoined = false;
  private stuckMs = 0;

  constructor(private readonly client: Client) {
    this.socket = client.ref as GameSocket;
    this.socket.prependListener('message', (bytes: Uint8Array) => isKnownMessage(bytes) || this.terminate('malformed'));
    this.socket.once(OVER_LIMIT, () => {
      this.fault ??= 'overLimit';
    });
  }

  readonly isCongested = (): boolean => this.socket.bufferedAmount > CONGESTED_BYTES;

  /** Gives the client's messages of the tick stream to `receive`, which must not throw. */
  listen(receive: Receive): void {
    this.socket.onStream = receive;
  }

  readonly sendStream = (bytes: Uint8Array): void => {
    // Colyseus holds messages back until the client has acknowledged its join.
    this.hasJoined ||= this.client.state === ClientState.JOINED;
    if (this.hasJoined) this.socket.sendStream(bytes);
    else this.client.enqueueRaw(enveloped(bytes));
  };

  /** Talk is dropped while the socket is congested, or its send buffer could grow without limit. */
  sendTalk(talk: Uint8Array): void {
    if (!this.isCongested()) this.client.sendBytes(MESSAGE.talk, talk);
  }

  /** An edit is never dropped. Edits come at a bounded rate, and a socket that stays congested is terminated. */
  sendEdit(event: Uint8Array, mayDrop: boolean): void {
    if (!(mayDrop && this.isCongested())) this.client.sendBytes(MESSAGE.edit, event);
  }

  /** Call it several times a second, with the milliseconds since the last call. */
  update(ms: number): void {
    // Until a client acknowledges its join, Colyseus keeps its messages in a list that `bufferedAmount` doesn't count.
    this.stuckMs = this.isCongested() || this.client.state === ClientState.JOINING ? this.stuckMs + ms : 0;
    if (this.stuckMs > STUCK_MS) this.terminate('congested');
  }

  /** A normal close would wait behind everything that is unsent. */
  private terminate(fault: 'congested' | 'malformed'): void {
    this.fault ??= fault;
    // Colyseus ignores the messages of a client in this state, including one that is being delivered now.
    this.client.state = ClientState.LEAVING;
    this.socket.terminate();
  }
}
