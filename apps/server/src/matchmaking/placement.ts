import { matchMaker, type ServerError } from '@colyseus/core';
import { parseWorkshopLevelId, REFUSAL } from '@throughline/netcode';
import type { Cluster } from '../infra/cluster.ts';
import type { Limits } from '../infra/limits.ts';
import type { Capacity } from '../infra/load/capacity.ts';
import type { Overload } from '../infra/load/overload.ts';
import { WaitingLine } from './waiting-line.ts';

/** Milliseconds between new rooms. In a cluster, the process that gets them needs time to report that it is filling up. */
const GAP_MS = { alone: 1, inCluster: 10 };

const FULL = 'This server is too busy to open another room; try again in a few minutes.';

/** Decides whether a new room opens, and in which process. */
export class Placement {
  private readonly line: WaitingLine;

  constructor(
    private readonly cluster: Cluster | null,
    private readonly limits: Limits,
    private readonly overload: Overload,
    private readonly capacity: Capacity,
  ) {
    this.line = new WaitingLine(cluster ? GAP_MS.inCluster : GAP_MS.alone);
    let wasScarce = false;
    // A heartbeat is too slow for a burst.
    capacity.onMeasured = () => {
      if (wasScarce || capacity.isScarce) cluster?.reportCapacity(this.freeCapacity());
      wasScarce = capacity.isScarce;
    };
  }

  /** Rooms that this process offers to its cluster: those left under its limit, unless it is short of time. */
  readonly freeCapacity = (): number => {
    const { places, isScarce } = this.capacity;
    return isScarce ? Math.min(places, this.roomsLeft) : this.roomsLeft;
  };

  /** The id of the process that is to open a room with these options. Throws a `ServerError` if none can. */
  async processFor(options: unknown): Promise<string> {
    // A player's level stays where it arrived: it may be megabytes, and a refusal loses its code between processes.
    // A workshop level may be refused too.
    const { level, chamber } = Object(options);
    const isWorkshop = typeof chamber === 'string' && parseWorkshopLevelId(chamber) !== null;
    const staysHere = this.cluster === null || level !== undefined || isWorkshop;
    const processId = await this.line.wait(async () => {
      if (staysHere && this.roomsLeft > 0 && this.capacity.places > 0) return matchMaker.processId;
      // Any other process would serve worse, so it is worth waiting for this one.
      if (staysHere && this.roomsLeft > 0) return null;
      const picked = (await this.cluster?.pickProcess()) ?? null;
      if (picked === null && this.roomsLeft <= 0) throw this.refusal();
      return picked;
    });
    if (processId === null) throw this.refusal();
    return processId;
  }

  private get roomsLeft(): number {
    return this.overload.cause === null ? this.limits.settings.maxRooms - matchMaker.stats.local.roomCount : 0;
  }

  private refusal(): ServerError {
    const { cause } = this.overload;
    if (cause === null && this.roomsLeft <= 0) return this.limits.noRoomLeft();
    return this.limits.refusal('load', undefined, REFUSAL.unavailable, cause ?? FULL);
  }
}
