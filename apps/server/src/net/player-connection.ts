import type { Client } from '@colyseus/core';
import { type Authority, type Connection, type TalkEvent, writeTalkEvent } from '@throughline/netcode';
import type { Logger } from 'pino';
import { linkTotals } from '../infra/metrics.ts';
import { GuardedSocket } from './guarded-socket.ts';

/** Milliseconds between log lines about one player's repairs, so that a bad client can't fill the log. */
const REPORT_MS = 60_000;

/** One player's socket, joined to the `Authority` and watched for trouble. */
export class PlayerConnection {
  /** By the page's own word. A hidden tab goes on sending, once a second. */
  isHidden = false;
  private readonly connection: Connection;
  private readonly socket: GuardedSocket;
  private reportedRepairs = 0;
  private unreportedMs = REPORT_MS;

  constructor(
    readonly client: Client,
    seat: number,
    game: Authority,
    private readonly log: Logger,
  ) {
    this.socket = new GuardedSocket(client);
    this.connection = game.connect(seat, this.socket.stream, this.socket.isCongested);
    linkTotals.add(this.connection);
    log.info('Connection opened');
  }

  get isAsleep(): boolean {
    return this.isHidden || this.connection.isDormant();
  }

  receive(bytes: Uint8Array): void {
    this.connection.receive(bytes);
  }

  tell(reply: TalkEvent): void {
    this.socket.tell(writeTalkEvent(reply));
  }

  /** Call it on each tick, with the milliseconds since the last. */
  watch(ms: number): void {
    this.socket.watch(ms);
    this.unreportedMs += ms;
    if (this.unreportedMs < REPORT_MS) return;
    const health = this.connection.health();
    if (health.repairs === this.reportedRepairs) return;
    this.log.warn(health, 'A player needed repairs');
    this.reportedRepairs = health.repairs;
    this.unreportedMs = 0;
  }

  /** Parts it from the game, and leaves the robot standing. */
  close(cause: 'left' | 'dropped' | 'roomClosed' | 'replaced' | 'givenUp' | 'kicked'): void {
    this.connection.close();
    linkTotals.close(this.connection);
    this.log.info({ cause: this.socket.fault ?? cause, ...this.connection.health() }, 'Connection closed');
  }
}
