// Runs several processes as one service. Colyseus's presence and driver list the rooms, and this keeps the list correct
// through outages.

import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { RedisPresence } from '@colyseus/redis-presence';
import { GAME_VERSION } from '@throughline/netcode';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { Listings } from './listings.ts';
import { CLOSED, HEARTBEAT_MS, MAX_MISSED_HEARTBEATS, RedisLink } from './redis-link.ts';
import { StartError } from './start-error.ts';

/** A Redis sorted set of the processes, scored by how many more rooms each may open. */
const CAPACITY_KEY = 'throughline:places';

/**
 * The same, scored by how many rooms each has. Adoption goes by this, because a restored room's cost can't be measured
 * until its players are back.
 */
const ROOMS_KEY = 'throughline:rooms';

/** A Redis hash of each process's `GAME_VERSION`. During an upgrade, a page can play only on some. */
const VERSIONS_KEY = 'throughline:versions';

/**
 * Picks a process of a version and lowers its score atomically. Colyseus's own counts are a second old, so a burst would all land on
 * one process.
 */
const PICK_PROCESS = `
  for _, process in ipairs(redis.call('ZREVRANGEBYSCORE', KEYS[1], '+inf', '(0')) do
    if redis.call('HGET', KEYS[2], process) == ARGV[1] then
      redis.call('ZINCRBY', KEYS[1], -1, process)
      return process
    end
  end
  return false`;

/** Milliseconds without a successful report after which Redis counts as down, even if it answers pings. */
const SILENT_MS = MAX_MISSED_HEARTBEATS * HEARTBEAT_MS;

/** Milliseconds between log lines while Redis stays away or keeps refusing, so that it can't fill the log. */
const REPEAT_MS = 60_000;

/** Heartbeats after an outage before a process trusts the list. Another may not have listed its rooms again yet. */
const RECOVERY_HEARTBEATS = 3;

/** This process's part in a cluster. */
export class Cluster {
  readonly presence: RedisPresence;
  readonly driver: Listings;
  private readonly redis: Redis;
  private readonly leaving = new AbortController();
  private answeredAt = -Infinity;
  private steadyHeartbeats = RECOVERY_HEARTBEATS;
  /** When each line was last logged, by its key. */
  private readonly warnedAt = new Map<string, number>();

  /** `address` is where browsers reach this very process. Throws a `StartError` if Redis doesn't take a write. */
  static async connect(url: string, address: () => string, log: Logger): Promise<Cluster> {
    const link = new RedisLink(url);
    const cause = await Promise.race([
      new Promise<string>((resolve) => (link.onLost = resolve)),
      // A Redis that is loading its data answers, but is not ready.
      sleep(2 * SILENT_MS, 'no answer', { ref: false }),
      link.redis.zrem(CAPACITY_KEY, '').then(
        () => null,
        (error: Error) => error.message,
      ),
    ]);
    if (cause === null) return new Cluster(link, address, log);
    link.stopWatching();
    link.redis.disconnect();
    // The whole URL may hold a password.
    throw new StartError(`Cannot use Redis at ${new URL(url).host} (${cause}); check --redis, and that it is running.`);
  }

  private constructor(
    private readonly link: RedisLink,
    address: () => string,
    private readonly log: Logger,
  ) {
    this.redis = link.redis;
    this.presence = new RedisPresence(link.redis);
    // The driver gets its own connection, because Colyseus closes both the presence's and the driver's as it stops.
    this.driver = new Listings(link.redis.duplicate(), address);
    link.onLost = (cause) => this.lose(cause);
    link.onRefused = (cause) => this.warn('Redis refused a command', cause);
  }

  get isUp(): boolean {
    return this.steadyHeartbeats >= RECOVERY_HEARTBEATS && performance.now() - this.answeredAt < SILENT_MS;
  }

  /** The process that should open the next room, or null if all are full. */
  async pickProcess(): Promise<string | null> {
    return (await this.redis.eval(PICK_PROCESS, 2, CAPACITY_KEY, VERSIONS_KEY, GAME_VERSION)) as string | null;
  }

  /** Reports this process's free capacity to the others, now and until `leave`. */
  async join(freeCapacity: () => number): Promise<void> {
    await this.report(freeCapacity());
    this.repeat(() => this.report(freeCapacity()));
    this.repeat(() => this.checkNeighbour());
  }

  /** Reports a change that can't wait for the next heartbeat. If this fails, the heartbeat says why. */
  reportCapacity(capacity: number): void {
    if (this.isUp) this.redis.zadd(CAPACITY_KEY, 'XX', capacity, matchMaker.processId).catch(() => {});
  }

  /** Reports this process's count of rooms, and tells whether no other has fewer. If Redis can't say, none has. */
  async hasFewestRooms(): Promise<boolean> {
    if (!this.isUp) return true;
    const { roomCount } = matchMaker.stats.local;
    this.redis.zadd(ROOMS_KEY, 'XX', roomCount, matchMaker.processId).catch(() => {});
    return (await this.redis.zcount(ROOMS_KEY, '-inf', `(${roomCount}`).catch(() => 0)) === 0;
  }

  leave(): void {
    this.leaving.abort();
    this.link.stopWatching();
    // If this fails, the others find out for themselves.
    this.forget(matchMaker.processId).catch(() => {});
  }

  private async repeat(job: () => Promise<void>): Promise<void> {
    for (;;) {
      await sleep(HEARTBEAT_MS, undefined, { ref: false });
      if (this.leaving.signal.aborted) return;
      await job().catch((error: Error) => this.warn('Redis refused a command', error.message));
    }
  }

  private async report(capacity: number): Promise<void> {
    // In this order, because only a process that is under the second key is watched, and forgotten when it dies.
    await this.redis.zadd(ROOMS_KEY, matchMaker.stats.local.roomCount, matchMaker.processId);
    await this.redis.zadd(CAPACITY_KEY, capacity, matchMaker.processId);
    await this.redis.hset(VERSIONS_KEY, matchMaker.processId, GAME_VERSION);
    await this.driver.correct(matchMaker.processId);
    // Redis may have come back empty, or a neighbour may have unlisted this process while it was busy.
    await matchMaker.restoreMissingRoomCaches();
    const wasUp = this.isUp;
    if (this.link.isReady) this.steadyHeartbeats++;
    this.answeredAt = performance.now();
    if (this.warnedAt.size === 0 || wasUp || !this.isUp) return;
    this.log.info('Redis is back');
    this.warnedAt.clear();
  }

  private async forget(processId: string): Promise<void> {
    const { redis } = this;
    await Promise.all([
      redis.zrem(ROOMS_KEY, processId),
      redis.zrem(CAPACITY_KEY, processId),
      redis.hdel(VERSIONS_KEY, processId),
    ]);
  }

  private lose(cause: string): void {
    // Any other cause is followed by a `CLOSED` from every connection, which is not worth logging again.
    if (cause !== CLOSED || this.steadyHeartbeats >= RECOVERY_HEARTBEATS) {
      this.warn('Redis is away; matches go on, but nobody can join one', cause);
    }
    [this.steadyHeartbeats, this.driver.mayBeStale] = [0, true];
  }

  private warn(message: string, cause: string): void {
    const [key, now] = [message + cause, performance.now()];
    for (const [other, at] of this.warnedAt) if (now - at >= REPEAT_MS) this.warnedAt.delete(other);
    if (this.warnedAt.has(key)) return;
    this.warnedAt.set(key, now);
    this.log.warn({ cause }, message);
  }

  /** Each process watches the next in a ring. Colyseus unlists the rooms of one that doesn't answer. */
  private async checkNeighbour(): Promise<void> {
    if (!this.isUp) return;
    const others = (await this.redis.zrange(CAPACITY_KEY, 0, -1)).filter((id) => id !== matchMaker.processId).sort();
    const neighbour = others.find((id) => id > matchMaker.processId) ?? others[0];
    if (neighbour === undefined || (await matchMaker.healthCheckProcessId(neighbour))) return;
    await this.forget(neighbour);
    this.log.warn({ process: neighbour }, 'Another process did not answer, so its rooms are unlisted');
  }
}
