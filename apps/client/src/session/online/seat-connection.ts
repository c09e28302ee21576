import type { Room } from '@colyseus/sdk';
import { computed } from '@preact/signals';
import { type LobbyPlayer, Replica, type SeatClaim, seatInCharge, type TalkEvent } from '@throughline/netcode';
import type { Input, Moment, State } from '@throughline/sim';
import { ROOM_BUDGET } from '../budget.ts';
import { type ConnectionHooks, RoomConnection } from './room-connection.ts';

/** The page's connection to one seat in a room. */
export class SeatConnection extends RoomConnection<Replica> {
  seat: number | null = null;
  /** In order of seat. */
  readonly players = computed(() => Object.values(this.lobby.value.players).sort((a, b) => a.seat - b.seat));
  private lastMoment: Moment | null = null;

  constructor(
    room: Room,
    claim: SeatClaim,
    read: (state: State, seat: number, lastAim: number) => Input,
    onTalk: (event: TalkEvent) => void,
    hooks?: ConnectionHooks,
  ) {
    super(room, {
      joinAs: (attempt) => ({ claim: { ...claim, attempt } }),
      createReplica: (send) => new Replica(send, read, ROOM_BUDGET),
      isReady: ({ prediction }) => prediction !== null,
      onTalk,
      hooks,
    });
  }

  get ownPlayer(): LobbyPlayer | undefined {
    return this.players.value.find(({ seat }) => seat === this.seat);
  }

  /** Whether the player is the host, or is acting for them. */
  get isInCharge(): boolean {
    return this.seat === seatInCharge(this.lobby.value);
  }

  override update(now: number): void {
    super.update(now);
    this.seat = this.replica.prediction?.seat ?? this.seat;
  }

  /** While the page is rejoining, this returns the last moment that it had. */
  moment(now: number): Moment | null {
    this.lastMoment = (this.isConnected ? this.replica.moment(now) : null) ?? this.lastMoment;
    return this.lastMoment;
  }
}
