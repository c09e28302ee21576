// Several processes as one service. Colyseus's presence and driver hold the rooms; this keeps them true through trouble.

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { StartError } from './listen.ts';

/** A sorted set of the processes, by how many more rooms each may open. */
const PLACES = 'throughline:places';

/** Picks and counts in one step. Colyseus's own counts are a second old, so a burst would all land on one process. */
const TAKE_PLACE = `
  local best = redis.call('ZRANGE', KEYS[1], -1, -1, 'WITHSCORES')
  if not best[1] or tonumber(best[2]) <= 0 then return false end
  redis.call('ZINCRBY', KEYS[1], -1, best[1])
  return best[1]`;

/** Milliseconds between a process's reports, and between its attempts to reconnect. */
const BEAT_MS = 1000;

/** Milliseconds without an answer after which Redis counts as away, though its socket is open. */
const SILENT_MS = 5000;

/** Beats after an outage before a process trusts the list. Another may not have put its rooms back yet. */
const GRACE_BEATS = 3;

/** A room waits for its listing whenever a player leaves and before it finishes its replay, so these don't wait. */
class Listings extends RedisDriver {
  constructor(
    redis: Redis,
    private readonly address: () => string,
    private readonly onError: (error: unknown) => void,
  ) {
    super(redis);
  }

  /** Colyseus wants the public address before listening, when a free port is not yet known. */
  override persist(room: IRoomCache, isNew?: boolean): Promise<boolean> {
    return super.persist(Object.assign(room, { publicAddress: this.address() }), isNew);
  }

  override async update(...change: Parameters<RedisDriver['update']>): Promise<boolean> {
    super.update(...change).catch(this.onError);
    return true;
  }

  override async remove(roomId: string): Promise<boolean> {
    super.remove(roomId).catch(this.onError);
    return true;
  }
}

/** This process's part in a cluster. */
export class Cluster {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  private readonly leaving = new AbortController();
  private answeredAt = -Infinity;
  private steadyBeats = GRACE_BEATS;
  private mayBeStale = false;

  /** `address` is where browsers reach this very process. Throws a `StartError` if Redis doesn't answer. */
  static async connect(url: string, address: () => string, log: Logger): Promise<Cluster> {
    // Through an outage, commands wait in order. By default they would reject, and Colyseus catches few of them.
    const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => BEAT_MS });
    try {
      await once(redis, 'ready', { signal: AbortSignal.timeout(2 * SILENT_MS) });
    } catch (error) {
      redis.disconnect();
      const { name, message, code } = error as NodeJS.ErrnoException;
      const cause = name === 'AbortError' ? 'no answer' : message || code;
      // The whole URL may hold a password.
      throw new StartError(
        `Cannot use Redis at ${new URL(url).host} (${cause}); check --redis, and that it is running.`,
      );
    }
    return new Cluster(redis, address, log);
  }

  private constructor(
    private readonly redis: Redis,
    address: () => string,
    private readonly log: Logger,
  ) {
    this.presence = new RedisPresence(redis);
    // Colyseus quits each one's connection as it stops. The first reports any outage, so this one's errors are echoes.
    const own = redis.duplicate().on('error', () => {});
    this.driver = new Listings(own, address, (err) => log.error({ err }, 'Could not update the room list'));
    redis.on('close', () => {
      if (this.isUp && !this.leaving.signal.aborted) log.warn('Redis is away; matches go on, but nobody can join one');
      [this.steadyBeats, this.mayBeStale] = [0, true];
    });
  }

  get isUp(): boolean {
    return this.steadyBeats >= GRACE_BEATS && performance.now() - this.answeredAt < SILENT_MS;
  }

  /** The process that should open the next room, or null if all are full. */
  async takePlace(): Promise<string | null> {
    return (await this.redis.eval(TAKE_PLACE, 1, PLACES)) as string | null;
  }

  /** Offers this process's places to the others, now and until `leave`. */
  async join(placesLeft: () => number): Promise<void> {
    await this.report(placesLeft());
    this.repeat(() => this.report(placesLeft()));
    this.repeat(() => this.checkNeighbour());
  }

  leave(): void {
    this.leaving.abort();
    this.redis.zrem(PLACES, matchMaker.processId).catch((err: unknown) => this.log.error({ err }, 'Redis refused'));
  }

  private async repeat(job: () => Promise<void>): Promise<void> {
    for (;;) {
      await sleep(BEAT_MS, undefined, { ref: false });
      if (this.leaving.signal.aborted) return;
      await job().catch((err: unknown) => this.log.error({ err }, 'Redis refused'));
    }
  }

  private async report(places: number): Promise<void> {
    await this.redis.zadd(PLACES, places, matchMaker.processId);
    if (this.mayBeStale) {
      this.mayBeStale = false;
      // From a snapshot, Redis would list rooms that have since closed or gone private.
      await this.driver.cleanup(matchMaker.processId);
    }
    // Redis may have come back empty, or a neighbour may have given this process up while it was busy.
    await matchMaker.restoreMissingRoomCaches();
    if (++this.steadyBeats === GRACE_BEATS) this.log.info('Redis is back');
    this.answeredAt = performance.now();
  }

  /** Each process watches the next in a ring. Colyseus unlists the rooms of one that doesn't answer. */
  private async checkNeighbour(): Promise<void> {
    if (!this.isUp) return;
    const others = (await this.redis.zrange(PLACES, 0, -1)).filter((id) => id !== matchMaker.processId).sort();
    const neighbour = others.find((id) => id > matchMaker.processId) ?? others[0];
    if (neighbour === undefined || (await matchMaker.healthCheckProcessId(neighbour))) return;
    await this.redis.zrem(PLACES, neighbour);
    this.log.warn({ process: neighbour }, 'Another process did not answer, so its rooms are unlisted');
  }
}
