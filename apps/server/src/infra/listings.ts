import { type IRoomCache, ServerError } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { REFUSAL } from '@throughline/netcode';
import type { Redis } from 'ioredis';
import { NO_LIST } from './no-list.ts';

/** The rooms' listings in Redis. Whatever fails here is logged by the link. */
export class Listings extends RedisDriver {
  /** Whether Redis may differ from what this process has told it. */
  mayBeStale = false;
  /** This process's own. Colyseus changes each in place. */
  private readonly own = new Map<string, IRoomCache>();
  /** Colyseus's driver shares one reading among callers, and keeps a failed one for ever. So it is replaced. */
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
      if (isNew) this.own.delete(room.roomId);
      throw error;
    });
  }

  /** A room waits for its listing whenever a player leaves and before it finishes its replay, so these don't wait. */
  override async update(...change: Parameters<RedisDriver['update']>): Promise<boolean> {
    super.update(...change).catch(() => (this.mayBeStale = true));
    return true;
  }

  override async remove(roomId: string): Promise<boolean> {
    this.own.delete(roomId);
    super.remove(roomId).catch(() => (this.mayBeStale = true));
    return true;
  }

  /** From a snapshot or a replica, or after a refused write, Redis would list rooms that have since closed or gone private. */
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
      throw new ServerError(REFUSAL.unavailable, NO_LIST);
    }
  }
}
