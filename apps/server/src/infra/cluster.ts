// Several processes as one service. Colyseus's presence and driver hold the rooms; this keeps them true through trouble.

import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { Listings } from './listings.ts';
import { BEAT_MS, CLOSED, RedisLink, SILENT_BEATS } from './redis-link.ts';
import { StartError } from './start-error.ts';

/** A sorted set of the processes, by how many more rooms each may open. */
const PLACES = 'throughline:places';

/** Picks and counts in one step. Colyseus's own counts are a second old, so a burst would all land on one process. */
const TAKE_PLACE = `
  local best = redis.call('ZRANGE', KEYS[1], -1, -1, 'WITHSCORES')
  if not best[1] or tonumber(best[2]) <= 0 then return false end
  redis.call('ZINCRBY', KEYS[1], -1, best[1])
  return best[1]`;

/** Milliseconds without a report after which Redis counts as away, though it answers pings. */
const SILENT_MS = SILENT_BEATS * BEAT_MS;

/** Milliseconds between log lines while Redis stays away or keeps refusing, so that it can't fill the log. */
const REPEAT_MS = 60_000;

/** Beats after an outage before a process trusts the list. Another may not have put its rooms back yet. */
const GRACE_BEATS = 3;

/** This process's part in a cluster. */
export class Cluster {
  readonly presence: RedisPresence;
  readonly driver: Listings;
  private readonly redis: Redis;
  private readonly leaving = new AbortController();
  private answeredAt = -Infinity;
  private steadyBeats = GRACE_BEATS;
  /** When each line was last logged, by its key. */
  private readonly warnedAt = new Map<string, number>();

  /** `address` is where browsers reach this very process. Throws a `StartError` if Redis doesn't take a write. */
  static async connect(url: string, address: () => string, log: Logger): Promise<Cluster> {
    const link = new RedisLink(url);
    const cause = await Promise.race([
      new Promise<string>((resolve) => (link.onLost = resolve)),
      // One that is loading its data answers, but is not ready.
      sleep(2 * SILENT_MS, 'no answer', { ref: false }),
      link.redis.zrem(PLACES, '').then(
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
    // Colyseus quits each one's connection as it stops.
    this.driver = new Listings(link.redis.duplicate(), address);
    link.onLost = (cause) => this.lose(cause);
    link.onRefused = (cause) => this.warn('Redis refused a command', cause);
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
    this.link.stopWatching();
    // If this fails, the others find out for themselves.
    this.redis.zrem(PLACES, matchMaker.processId).catch(() => {});
  }

  private async repeat(job: () => Promise<void>): Promise<void> {
    for (;;) {
      await sleep(BEAT_MS, undefined, { ref: false });
      if (this.leaving.signal.aborted) return;
      await job().catch((error: Error) => this.warn('Redis refused a command', error.message));
    }
  }

  private async report(places: number): Promise<void> {
    await this.redis.zadd(PLACES, places, matchMaker.processId);
    await this.driver.correct(matchMaker.processId);
    // Redis may have come back empty, or a neighbour may have given this process up while it was busy.
    await matchMaker.restoreMissingRoomCaches();
    const wasUp = this.isUp;
    if (this.link.isReady) this.steadyBeats++;
    this.answeredAt = performance.now();
    if (this.warnedAt.size === 0 || wasUp || !this.isUp) return;
    this.log.info('Redis is back');
    this.warnedAt.clear();
  }

  private lose(cause: string): void {
    // Any other cause is followed by the closing of every connection.
    if (cause !== CLOSED || this.steadyBeats >= GRACE_BEATS) {
      this.warn('Redis is away; matches go on, but nobody can join one', cause);
    }
    [this.steadyBeats, this.driver.mayBeStale] = [0, true];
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
    const others = (await this.redis.zrange(PLACES, 0, -1)).filter((id) => id !== matchMaker.processId).sort();
    const neighbour = others.find((id) => id > matchMaker.processId) ?? others[0];
    if (neighbour === undefined || (await matchMaker.healthCheckProcessId(neighbour))) return;
    await this.redis.zrem(PLACES, neighbour);
    this.log.warn({ process: neighbour }, 'Another process did not answer, so its rooms are unlisted');
  }
}
