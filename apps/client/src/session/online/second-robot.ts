import type { Room } from '@colyseus/sdk';
import { signal } from '@preact/signals';
import type { SeatClaim } from '@throughline/netcode';
import { explainLimit, explainRefusal, NO_ANSWER, ROOM_CLOSED } from '../connection-error.ts';
import { joinRoom } from './join-room.ts';
import type { RoomNotices } from './room-notices.ts';
import type { SeatConnection } from './seat-connection.ts';

/** The other robot, which a player who is alone in a room can take. It has a seat and a connection of its own. */
export class SecondRobot {
  /** Null unless the player has both robots. */
  readonly connection = signal<SeatConnection | null>(null);
  readonly isJoining = signal(false);
  /** Why the last `take` failed, until the player has read it. */
  readonly error = signal<string | null>(null);
  private hasSeenLobby = false;
  private isClosed = false;

  constructor(
    private readonly first: SeatConnection,
    private readonly firstClaim: SeatClaim,
    private readonly notices: RoomNotices,
    private readonly connect: (room: Room, claim: SeatClaim) => SeatConnection,
  ) {}

  get isTaken(): boolean {
    return this.connection.value !== null;
  }

  get canTake(): boolean {
    return (
      !this.isTaken && this.first.players.value.every(({ seat, isSecond }) => isSecond || seat === this.first.seat)
    );
  }

  /** If joining fails, `error` says why, and the player can try again for as long as they are alone. */
  async take(): Promise<void> {
    if (this.isJoining.value || this.isTaken) return;
    this.isJoining.value = true;
    this.error.value = null;
    const claim: SeatClaim = { ...this.firstClaim, isSecond: true };
    try {
      const room = await joinRoom(this.first.code, { claim });
      if (this.isClosed) void room.leave();
      else this.connection.value = this.connect(room, claim);
      this.notices.departed.value = null;
    } catch (error) {
      this.error.value = (explainRefusal(error, ROOM_CLOSED) ?? explainLimit(error) ?? NO_ANSWER).text;
    }
    this.isJoining.value = false;
  }

  update(): void {
    const second = this.connection.value;
    if (second && (second.connectionError.value || this.first.connectionError.value)) {
      second.disconnect();
      this.connection.value = null;
    }
    const players = this.first.players.value;
    if (this.hasSeenLobby || players.length === 0) return;
    this.hasSeenLobby = true;
    // A newcomer takes over any second robot, so one that is still here on arrival is ours from before a reload.
    if (players.some(({ isSecond }) => isSecond)) void this.take();
  }

  close(): void {
    this.isClosed = true;
    this.connection.value?.leave();
  }
}
