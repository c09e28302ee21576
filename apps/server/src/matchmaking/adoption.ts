// Opens the saved rooms of processes that have stopped or died, and has a join wait for a room that is on its way.

import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, ServerError } from '@colyseus/core';
import { isRoomCode, REFUSAL, ROOM_TYPE } from '@throughline/netcode';
import type { Logger } from 'pino';
import { cachedFor } from '../infra/cache.ts';
import type { Cluster } from '../infra/cluster.ts';
import type { JoinContext } from '../room/join-request.ts';
import type { ClosedRooms } from '../saved/closed-rooms.ts';
import type { FreeRooms, Miss } from '../saved/free-rooms.ts';
import { LEASE_MS } from '../saved/lease.ts';
import type { OtherOwners } from '../saved/other-owners.ts';
import { ownShareOf } from './adoption-order.ts';

/** Milliseconds between looks for free rooms, and between a waiting join's looks for its own. */
const [SWEEP_MS, POLL_MS] = [500, 200];

/** Milliseconds between looks at the rooms that were left alone, to delete those that have expired. */
const TIDY_MS = 60_000;

/** Milliseconds for which a join waits: enough for a dead process's lease to run out, and less than a page waits. */
const WAIT_MS = LEASE_MS + 2000;

const MOVING = 'This room is on its way back after a restart; try again in a moment.';

export class Adoption {
  /** By code. */
  private readonly underWay = new Map<string, Promise<Miss | null>>();
  private readonly freeFolders: () => Promise<string[]>;
  private isStopped = false;
  private hasWarned = false;

  constructor(
    private readonly owners: OtherOwners,
    private readonly freeRooms: FreeRooms,
    private readonly closedRooms: ClosedRooms,
    private readonly cluster: Cluster | null,
    private readonly log: Logger,
  ) {
    this.freeFolders = cachedFor(POLL_MS, () => owners.freeFolders());
  }

  /**
   * Adopts rooms one at a time, until `stop`. A process with no cluster takes only those that it finds as it starts, and
   * later those that someone asks it for: the rest are another server's, which may be restarting on its own port.
   */
  async run(): Promise<void> {
    const eagerUntil = this.cluster ? Infinity : performance.now() + 2 * LEASE_MS;
    for (let tidyAt = performance.now() + TIDY_MS; !this.isStopped; await sleep(SWEEP_MS, null, { ref: false })) {
      const [isEager, isTidying] = [performance.now() < eagerUntil, performance.now() > tidyAt];
      if (isTidying) tidyAt = performance.now() + TIDY_MS;
      if (isEager || isTidying) await this.sweep(isEager, isTidying).catch((error: unknown) => this.warn(error));
    }
  }

  stop(): void {
    this.isStopped = true;
  }

  /** Call it before `guardMatchmaking`, so that the limits are checked first. */
  holdJoins(): void {
    const { controller } = matchMaker;
    const invoke = controller.invokeMethod.bind(controller);
    controller.invokeMethod = async (method, code, options, context) => {
      if (method !== 'joinById' || !isRoomCode(code)) return invoke(method, code, options, context);
      const joinContext = context && ({ ...context, mayBeElsewhere: this.cluster !== null } satisfies JoinContext);
      const enter = (): ReturnType<typeof invoke> => invoke(method, code, options, joinContext);
      return enter().catch(async (error: ServerError) => {
        if (error.code !== REFUSAL.noRoom) throw error;
        const isExpected = await this.waitFor(code);
        return enter().catch((error: ServerError) => {
          // A page takes `noRoom` as final.
          const isMoving = error.code === REFUSAL.noRoom && (isExpected || this.isStopped);
          throw isMoving ? new ServerError(REFUSAL.unavailable, MOVING) : error;
        });
      });
    };
  }

  /** Of the rooms that were set aside as closed, opens those that no longer are, and deletes those that have expired. */
  async reopen(paths: readonly string[]): Promise<void> {
    for (const path of paths) {
      const isClosed = this.closedRooms.codes.has(basename(path));
      await (isClosed ? this.freeRooms.inspect(path) : this.adopt(path)).catch((error: unknown) => this.warn(error));
    }
  }

  /** Waits a while for a room that is not listed. Returns false if it is not saved either, or can't be restored. */
  private async waitFor(code: string): Promise<boolean> {
    if (this.closedRooms.codes.has(code)) return false;
    try {
      const isSaved = (await this.owners.hasRoom(code)) || this.underWay.has(code);
      // A room of this process's own may have been unlisted by another, for a moment.
      if (!isSaved && !matchMaker.getLocalRoomById(code)) return false;
      for (const end = performance.now() + WAIT_MS; performance.now() < end && !this.isStopped; await sleep(POLL_MS)) {
        for (const folder of await this.freeFolders()) {
          // In a cluster the sweep decides where it goes, or rooms would follow their players to whichever process they ask.
          const path = join(folder, code);
          const miss = await (this.cluster ? this.freeRooms.inspect(path) : this.adopt(path));
          // In a cluster, a process that has been upgraded can read it.
          if (miss === 'unusable' || (miss === 'newer' && !this.cluster)) return false;
        }
        if (await matchMaker.getRoomById(code)) break;
      }
      return true;
    } catch (error) {
      this.warn(error);
      return this.cluster !== null;
    }
  }

  private async sweep(isEager: boolean, isTidying: boolean): Promise<void> {
    const hasFewestRooms = async (): Promise<boolean> => this.cluster?.hasFewestRooms() ?? true;
    for (const folder of await this.freeFolders()) {
      const paths = (await this.freeRooms.listIn(folder)).filter(
        (path) => isTidying || !this.freeRooms.skipped.has(path),
      );
      for await (const path of ownShareOf(paths, hasFewestRooms)) {
        await (isEager ? this.adopt(path) : this.freeRooms.inspect(path)).catch((error: unknown) => this.warn(error));
      }
    }
  }

  /** Resolves to null if the room now runs here. */
  private async adopt(path: string): Promise<Miss | null> {
    const code = basename(path);
    while (this.underWay.has(code)) await this.underWay.get(code)?.catch(() => {});
    if (this.isStopped || this.cluster?.isUp === false || matchMaker.getLocalRoomById(code)) return 'gone';
    const opening = this.open(path).finally(() => this.underWay.delete(code));
    this.underWay.set(code, opening);
    return opening;
  }

  /** No limit refuses it, since its people were let in already. */
  private async open(path: string): Promise<Miss | null> {
    if (this.closedRooms.codes.has(basename(path))) return this.closedRooms.keep(path).then(() => 'unusable');
    const taken = await this.freeRooms.take(path);
    if (typeof taken === 'string') return taken;
    // Its files are handed on with the rest.
    if (this.isStopped) return 'gone';
    this.cluster?.driver.adopting.add(taken.code);
    try {
      await matchMaker.handleCreateRoom(ROOM_TYPE, { taken });
      return null;
    } catch (error) {
      if (this.isStopped || matchMaker.getLocalRoomById(taken.code)) throw error;
      await this.freeRooms.discard(taken, error as Error);
      return 'unusable';
    } finally {
      this.cluster?.driver.adopting.delete(taken.code);
    }
  }

  private warn(err: unknown): void {
    if (!this.hasWarned && !this.isStopped) this.log.warn({ err }, 'Could not restore saved rooms');
    this.hasWarned = true;
  }
}
