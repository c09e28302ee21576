import { freeSeatsAmong, isOpenToAll } from '@throughline/netcode';
import type { Visitor } from './join-request.ts';
import type { LobbyState } from './lobby-state.ts';
import type { RoomAccess } from './room-access.ts';
import type { Seats } from './seats.ts';

/** Milliseconds for which a promised seat is kept. A page gives up on joining after 8 s. */
const PROMISE_MS = 10_000;

/** One room's seats as quick match sees them. It counts those on their way, so that a burst can't overfill the room. */
export class Vacancies {
  private promises: { readonly pass: string | undefined; readonly until: number }[] = [];

  constructor(
    private readonly lobby: LobbyState,
    private readonly seats: Seats,
    private readonly access: RoomAccess,
  ) {}

  /** How many a newcomer would meet here. 0 if there is nobody to meet, or no way in. */
  get company(): number {
    const now = performance.now();
    this.promises = this.promises.filter(({ until }) => until > now);
    const [{ people }, coming] = [this.seats, this.promises.length];
    if (!isOpenToAll(this.lobby) || freeSeatsAmong(people) <= coming) return 0;
    return people.filter(({ isConnected }) => isConnected).length + coming;
  }

  /** Whether the visitor may count on a seat. */
  ask(visitor: Visitor): boolean {
    const isWelcome = this.company > 0 && !this.access.hasKicked(visitor);
    if (isWelcome) this.promise(visitor);
    return isWelcome;
  }

  promise({ pass }: Visitor): void {
    this.promises.push({ pass, until: performance.now() + PROMISE_MS });
  }

  arrive({ pass }: Visitor): void {
    const index = this.promises.findIndex((promise) => promise.pass === pass);
    if (index >= 0) this.promises.splice(index, 1);
  }
}
