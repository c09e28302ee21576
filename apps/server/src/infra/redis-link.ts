// The connections to Redis. ioredis reconnects only when a socket closes, which after a failover it may never do.

import { isIP } from 'node:net';
import { type Command, Redis, type RedisOptions } from 'ioredis';

/** Milliseconds between a process's reports, between its pings, and between its attempts to reconnect. */
export const HEARTBEAT_MS = 1000;

/**
 * Heartbeats without an answer after which a connection is assumed dead. It is a count, not a time, since this process
 * may have stalled.
 */
export const MAX_MISSED_HEARTBEATS = 5;

/** The cause that is given when a connection closes with no error. */
export const CLOSED = 'the connection closed';

/** Refusals that another connection may not get: the primary is now elsewhere, or wants a password. */
const WRONG_SERVER = /\b(READONLY|MASTERDOWN|LOADING|NOAUTH)\b/;

/** ioredis sends these during a handshake, and never settles them if it fails. */
const PUB_SUB = new Set(['publish', 'subscribe', 'unsubscribe']);

/** All of a process's connections to one Redis. They reconnect together, so that none stays on a former primary. */
export class RedisLink {
  /** Every `duplicate` of it is part of the link. */
  readonly redis: Redis;
  /** Called when a connection fails, with the cause. Commands wait until there is another. */
  onLost: (cause: string) => void = () => {};
  /** Called when Redis refuses one command, which then rejects. */
  onRefused: (cause: string) => void = () => {};
  private readonly connections: Connection[] = [];
  private readonly pings = setInterval(() => this.ping(), HEARTBEAT_MS).unref();
  private isWatched = true;

  constructor(url: string) {
    const { protocol, hostname } = new URL(url);
    const isNamed = !hostname.startsWith('[') && isIP(hostname) === 0;
    this.redis = this.open(url, {
      // Through an outage, commands wait in order. By default they would reject, and Colyseus catches few of them.
      maxRetriesPerRequest: null,
      retryStrategy: () => HEARTBEAT_MS,
      connectTimeout: MAX_MISSED_HEARTBEATS * HEARTBEAT_MS,
      // Node names the server only if asked, and a host with many on one address picks by that name.
      ...(protocol === 'rediss:' && isNamed && { tls: { servername: hostname } }),
    });
  }

  get isReady(): boolean {
    return this.connections.every(({ status }) => status === 'ready');
  }

  /** For when the connections are about to be closed on purpose. */
  stopWatching(): void {
    this.isWatched = false;
    clearInterval(this.pings);
  }

  private open(...target: [string, RedisOptions] | [RedisOptions]): Connection {
    const connection = new Connection(target, (options) => this.open(options));
    this.connections.push(connection);
    return connection
      .on('error', (error: NodeJS.ErrnoException) => this.lose(error.message || String(error.code)))
      .on('close', () => this.lose(CLOSED))
      .on('refusal', (cause: string) => this.onRefused(cause));
  }

  private ping(): void {
    for (const connection of this.connections) connection.heartbeat();
  }

  private lose(cause: string): void {
    if (!this.isWatched) return;
    this.onLost(cause);
    for (const { status, stream } of this.connections) if (status === 'ready') stream.destroy();
  }
}

/** One connection. It emits `error` for whatever makes it reconnect, and `refusal` for a command that rejects. */
class Connection extends Redis {
  private missedHeartbeats = 0;
  private isPinging = false;
  private handshake: Promise<unknown> | null = null;

  constructor(
    target: [string, RedisOptions] | [RedisOptions],
    private readonly open: (options: RedisOptions) => Redis,
  ) {
    super(...(target as [string, RedisOptions]));
    this.on('connect', () => {
      [this.missedHeartbeats, this.isPinging] = [0, false];
    });
  }

  override duplicate(changes?: RedisOptions): Redis {
    return this.open({ ...this.options, ...changes });
  }

  /** Pings, and ends a socket that has been silent for too long, in its handshake or after it. */
  heartbeat(): void {
    if (this.status !== 'connect' && this.status !== 'ready') return;
    if (++this.missedHeartbeats > MAX_MISSED_HEARTBEATS) this.stream.destroy(new Error('no answer'));
    else if (this.status === 'ready' && !this.isPinging) {
      this.isPinging = true;
      const onAnswer = (): void => {
        [this.missedHeartbeats, this.isPinging] = [0, false];
      };
      this.ping().then(onAnswer, onAnswer);
    }
  }

  override sendCommand(...[command, stream]: Parameters<Redis['sendCommand']>): unknown {
    if (this.status !== 'connect' || !PUB_SUB.has(command.name)) return super.sendCommand(command, stream);
    this.handshake ??= new Promise((resolve) => this.once('ready', resolve)).then(() => (this.handshake = null));
    void this.handshake.then(() => this.sendCommand(command, stream));
    return command.promise;
  }

  /** Despite its name, ioredis calls this with every error that Redis answers. */
  override handleReconnection(...[error, { command }]: Parameters<Redis['handleReconnection']>): void {
    removeArguments(error, command as Command);
    if (this.status !== 'ready') command.reject(error);
    else if (WRONG_SERVER.test(error.message)) {
      this.stream.destroy(error);
      this.sendCommand(command as Command);
    } else {
      this.emit('refusal', error.message);
      command.reject(error);
    }
  }

  /** A refused password is an outage like any other, so the commands that are waiting go on waiting. */
  override recoverFromFatalError(commandError: Error, error: Error): void {
    super.recoverFromFatalError(commandError, error, { offlineQueue: false });
  }
}

/**
 * Removes a command's arguments from its error, since they may be the password or a player's join options. ioredis
 * attaches them, and Redis quotes those of an unknown command.
 */
function removeArguments(error: Error, { name, args }: Command): void {
  Reflect.deleteProperty(error, 'command');
  const said = error.message;
  error.message = said.replace(/,? with args beginning with.*/s, '');
  if (name === 'auth') error.message = error.message.replaceAll(`'${args.at(-1)}'`, "'***'");
  error.stack = error.stack?.replace(said, () => error.message);
}
