import { type IRoomCache, ServerError } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { REFUSAL } from '@throughline/netcode';
import type { Redis } from 'ioredis';
import { REDIS_DOWN } from './redis-down.ts';

/** The rooms' listings in Redis. Failures here are logged through `RedisLink`. */
export class Listings extends RedisDriver {
  /** Whether Redis may differ from what this process has told it. */
  mayBeStale = false;
  /** The codes of saved rooms that are being opened. They open even if Redis won't list them, and are listed later. */
  readonly adopting = new Set<string>();
  /** This process's own rooms. Colyseus changes each listing in place. */
  private readonly own = new Map<string, IRoomCache>();
  /**
   * Colyseus's driver shares one read among callers, and caches a failed one for ever, so it is replaced after a
   * failure.
   */
  private reader: RedisDriver;

  constructor(
    private readonly redis: Redis,
    private readonly address: () => string,
  ) {
    super(redis);
    this.reader = new RedisDriver(redis);
  }

  override query(...question: Parameters<RedisDriver['query']>): Promise<IRoomCache[]> {
    return this.read(() => this.reader.query(...question));
  }

  override findOne(...question: Parameters<RedisDriver['findOne']>): Promise<IRoomCache> {
    return this.read(() => this.reader.findOne(...question));
  }

  /** Colyseus wants the public address before listening, when a free port is not yet known. */
  override async persist(room: IRoomCache, isNew?: boolean): Promise<boolean> {
    if (isNew) this.own.set(room.roomId, room);
    return super.persist(Object.assign(room, { publicAddress: this.address() }), isNew).catch((error: unknown) => {
      if (this.adopting.has(room.roomId)) return false;
      if (isNew) this.own.delete(room.roomId);
      throw error;
    });
  }

  /**
   * A room awaits `update` and `remove` when a player leaves and before it finishes its replay, so they don't wait for
   * Redis.
   */
  override async update(...change: Parameters<RedisDriver['update']>): Promise<boolean> {
    super.update(...change).catch(() => (this.mayBeStale = true));
    return true;
  }

  override async remove(roomId: string): Promise<boolean> {
    this.own.delete(roomId);
    super.remove(roomId).catch(() => (this.mayBeStale = true));
    return true;
  }

  /**
   * Rewrites this process's listings. After a restore, a failover or a refused write, Redis may list rooms that have
   * closed or gone private.
   */
  async correct(processId: string): Promise<void> {
    if (!this.mayBeStale) return;
    this.mayBeStale = false;
    try {
      for (const { roomId } of await this.query({ processId })) {
        const room = this.own.get(roomId);
        void (room ? this.update(room, {}) : this.remove(roomId));
      }
    } catch (error) {
      this.mayBeStale = true;
      throw error;
    }
  }

  private async read<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    try {
      return await ask();
    } catch {
      this.reader = new RedisDriver(this.redis);
      throw new ServerError(REFUSAL.unavailable, REDIS_DOWN);
    }
  }
}
