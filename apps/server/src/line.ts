import { type Client, ClientState } from '@colyseus/core';
import { type Authority, type Connection, MESSAGE, type Reply, writeTalk } from '@throughline/netcode';
import type { Logger } from 'pino';
import { isKnownMessage } from './known-message.ts';
import { linkTotals } from './metrics.ts';

/** Unsent bytes above which a reader gets no frames: several seconds of them, on top of what the system holds. */
const CONGESTED_BYTES = 16 * 1024;

/** Milliseconds after which a reader that is still behind is dropped. Lobby patches can't be skipped, so this bounds them. */
const STUCK_MS = 5000;

/** Milliseconds between log lines about one player's repairs, so that a bad client can't fill the log. */
const REPORT_MS = 60_000;

/** What the transport's socket has, beyond the emitter that Colyseus declares. */
type Socket = Client['ref'] & { readonly bufferedAmount: number; terminate(): void };

/** One client's socket, joined to the `Authority` and watched for trouble. */
export class Line {
  /** By the page's own word. A hidden tab goes on sending, once a second. */
  isHidden = false;
  private readonly connection: Connection;
  private readonly socket: Socket;
  /** Why the server cut it off, if it did. */
  private fault: 'congested' | 'malformed' | null = null;
  private stuckMs = 0;
  private reportedRepairs = 0;
  private unreportedMs = REPORT_MS;

  constructor(
    readonly client: Client,
    seat: number,
    game: Authority,
    private readonly log: Logger,
  ) {
    this.socket = client.ref as Socket;
    this.socket.prependListener('message', (bytes: Uint8Array) => isKnownMessage(bytes) || this.cut('malformed'));
    const send = (bytes: Uint8Array): void => client.sendBytes(MESSAGE.stream, bytes);
    this.connection = game.connect(seat, send, () => this.isCongested);
    linkTotals.add(this.connection);
  }

  get isAsleep(): boolean {
    return this.isHidden || this.connection.isDormant();
  }

  receive(bytes: Uint8Array): void {
    this.connection.receive(bytes);
  }

  /** A congested reader misses it, or talk could grow without end where frames can't. */
  tell(reply: Reply): void {
    if (!this.isCongested) this.client.sendBytes(MESSAGE.talk, writeTalk(reply));
  }

  /** Call it on each tick, with the milliseconds since the last. */
  watch(ms: number): void {
    // Until a client acknowledges its join, Colyseus keeps its messages in a list that `bufferedAmount` doesn't count.
    this.stuckMs = this.isCongested || this.client.state === ClientState.JOINING ? this.stuckMs + ms : 0;
    if (this.stuckMs > STUCK_MS) this.cut('congested');

    this.unreportedMs += ms;
    if (this.unreportedMs < REPORT_MS) return;
    const health = this.connection.health();
    if (health.repairs === this.reportedRepairs) return;
    this.log.warn(health, 'A player needed repairs');
    this.reportedRepairs = health.repairs;
    this.unreportedMs = 0;
  }

  /** Parts it from the game, and leaves the robot standing. */
  close(cause: 'left' | 'dropped' | 'replaced' | 'givenUp'): void {
    this.connection.close();
    linkTotals.close(this.connection);
    this.log.info({ cause: this.fault ?? cause, ...this.connection.health() }, 'Connection closed');
  }

  private get isCongested(): boolean {
    return this.socket.bufferedAmount > CONGESTED_BYTES;
  }

  /** A polite close would wait behind everything that is unsent. */
  private cut(fault: 'congested' | 'malformed'): void {
    this.fault ??= fault;
    // Colyseus ignores the messages of a client in this state, including one that is being delivered now.
    this.client.state = ClientState.LEAVING;
    this.socket.terminate();
  }
}
