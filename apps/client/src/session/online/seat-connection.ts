import type { Room } from '@colyseus/sdk';
import { Replica, type Reply, type SeatClaim } from '@throughline/netcode';
import type { Input, Moment, State } from '@throughline/sim';
import { ROOM_BUDGET } from '../budget.ts';
import { RoomConnection } from './room-connection.ts';

/** The page's line to one robot in a room. */
export class SeatConnection extends RoomConnection<Replica> {
  seat: number | null = null;
  private lastMoment: Moment | null = null;

  constructor(room: Room, claim: SeatClaim, read: (state: State, seat: number) => Input, hear: (reply: Reply) => void) {
    super(room, {
      entryOf: (attempt) => ({ claim: { ...claim, attempt } }),
      copyOf: (send) => new Replica(send, read, ROOM_BUDGET),
      isReady: ({ prediction }) => prediction !== null,
      hear,
    });
  }

  override update(now: number): void {
    super.update(now);
    this.seat = this.copy.prediction?.seat ?? this.seat;
  }

  /** Between connections, the last picture stays. */
  moment(now: number): Moment | null {
    this.lastMoment = (this.isConnected ? this.copy.moment(now) : null) ?? this.lastMoment;
    return this.lastMoment;
  }
}
