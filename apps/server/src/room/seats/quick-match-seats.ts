import { freeSeatsAmong, isOpenToAll } from '@throughline/netcode';
import type { ClientIdentity } from '../join-request.ts';
import type { LobbyState } from '../lobby-state.ts';
import type { Seats } from './seats.ts';

/** Milliseconds for which a reserved seat is kept. A page gives up on joining after 8 s. */
const RESERVATION_MS = 10_000;

/** The seats that quick match has reserved in one room, so that a burst of players can't overfill it. */
export class QuickMatchSeats {
  private reservations: { readonly reconnectToken: string | undefined; readonly until: number }[] = [];

  constructor(
    private readonly lobby: LobbyState,
    private readonly seats: Seats,
  ) {}

  /** How many players a newcomer would meet, counting those on their way. 0 if the room is full or not open to all. */
  get expectedPlayers(): number {
    const now = performance.now();
    this.reservations = this.reservations.filter(({ until }) => until > now);
    const [{ people }, coming] = [this.seats, this.reservations.length];
    if (!isOpenToAll(this.lobby) || freeSeatsAmong(people) <= coming) return 0;
    return people.filter(({ isConnected }) => isConnected).length + coming;
  }

  /** Reserves a seat if there is one and there is someone to play with. Returns whether it did. */
  tryReserve(identity: ClientIdentity): boolean {
    if (this.expectedPlayers === 0) return false;
    this.reserve(identity);
    return true;
  }

  reserve({ reconnectToken }: ClientIdentity): void {
    this.reservations.push({ reconnectToken, until: performance.now() + RESERVATION_MS });
  }

  /** Call it when a client arrives. */
  release({ reconnectToken }: ClientIdentity): void {
    const index = this.reservations.findIndex((reservation) => reservation.reconnectToken === reconnectToken);
    if (index >= 0) this.reservations.splice(index, 1);
  }
}
