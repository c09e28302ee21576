import type { Client } from '@colyseus/core';
import { type Authority, type Connection, type TalkEvent, writeTalkEvent } from '@throughline/netcode';
import type { Logger } from 'pino';
import { linkTotals } from '../infra/metrics.ts';
import { GuardedSocket } from './guarded-socket.ts';

/** Milliseconds between log lines about one player's resyncs, so that a bad client can't fill the log. */
const REPORT_MS = 60_000;

export type CloseCause = 'left' | 'dropped' | 'roomClosed' | 'replaced' | 'givenUp' | 'kicked';

/** One player's socket, connected to the `Authority`, with its logging and metrics. */
export class PlayerConnection {
  /** As reported by the page. Silence wouldn't show it, since a hidden tab still sends once a second. */
  private isHidden = false;
  private readonly connection: Connection;
  private readonly socket: GuardedSocket;
  private reportedResyncs = 0;
  private unreportedMs = REPORT_MS;

  constructor(
    readonly client: Client,
    seat: number,
    game: Authority,
    private readonly log: Logger,
  ) {
    this.socket = new GuardedSocket(client);
    this.connection = game.connect(seat, this.socket.sendStream, this.socket.isCongested);
    this.socket.listen(this.connection.receive);
    linkTotals.add(this.connection);
    log.info('Connection opened');
  }

  get isAsleep(): boolean {
    return this.isHidden || this.connection.isDormant();
  }

  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
  }

  sendTalk(event: TalkEvent): void {
    this.socket.sendTalk(writeTalkEvent(event));
  }

  sendEdit(event: Uint8Array, mayDrop: boolean): void {
    this.socket.sendEdit(event, mayDrop);
  }

  /** Call it several times a second, with the milliseconds since the last call. */
  update(ms: number): void {
    this.socket.update(ms);
    this.unreportedMs += ms;
    if (this.unreportedMs < REPORT_MS) return;
    const health = this.connection.health();
    if (health.repairs === this.reportedResyncs) return;
    this.log.warn(health, 'A player needed repairs');
    this.reportedResyncs = health.repairs;
    this.unreportedMs = 0;
  }

  /** Disconnects from the game. The robot stays where it is. */
  close(cause: CloseCause): void {
    this.connection.close();
    linkTotals.close(this.connection);
    this.log.info({ cause: this.socket.fault ?? cause, ...this.connection.health() }, 'Connection closed');
  }
}
