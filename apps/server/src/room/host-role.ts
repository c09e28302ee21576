import { NOBODY } from '@throughline/netcode';
import type { LobbyState, PlayerState } from './lobby-state.ts';
import type { RoomAccess } from './room-access.ts';
import type { Seats } from './seats/seats.ts';

/** Which of one room's players is its host, and who stands in for a dropped host once the others stop waiting. */
export class HostRole {
  private holder: PlayerState | undefined;

  constructor(
    private readonly lobby: LobbyState,
    private readonly seats: Seats,
    private readonly access: RoomAccess,
  ) {}

  /** Call it whenever the seats may have changed. A vacant role goes to whoever has been here longest. */
  update(): void {
    const { people } = this.seats;
    const successor = people.find(({ isConnected, graceSeconds }) => isConnected && graceSeconds > 0);
    if (!people.some((player) => player === this.holder)) this.holder = successor ?? people[0];
    this.lobby.host = this.holder?.seat ?? NOBODY;
    this.lobby.standIn = successor && this.holder?.graceSeconds === 0 ? successor.seat : NOBODY;
    // Nobody would be left to unlock the room.
    if (this.holder === undefined) this.access.set('isLocked', false);
  }

  /** Call it once the seats are restored. */
  restore(host: number): void {
    this.holder = this.seats.at(host)?.player;
    this.update();
  }

  /** A stand-in can't hand over, or they could take the room from its host. */
  handOver(seat: number): void {
    const player = this.seats.people.find((other) => other.seat === seat);
    if (player?.isConnected && this.lobby.standIn === NOBODY) this.holder = player;
    this.update();
  }
}
