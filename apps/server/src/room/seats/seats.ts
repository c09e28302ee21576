import { type Client, ServerError } from '@colyseus/core';
import { type Authority, REFUSAL, type SeatClaim } from '@throughline/netcode';
import { MAX_SEATS } from '@throughline/sim';
import type { Logger } from 'pino';
import { PlayerConnection } from '../../net/player-connection.ts';
import type { SavedSeat } from '../../saved/format.ts';
import type { JoinRequest } from '../join-request.ts';
import type { LobbyState, PlayerState } from '../lobby-state.ts';
import { seatClaimedBy, seatHeldForBrowser } from './rejoin.ts';
import { Seat } from './seat.ts';

/** Gives out one room's seats, and frees them. */
export class Seats {
  /** Whether the seats were restored, and are still held with nobody back. */
  isWaiting = false;
  /** Called when a seat is freed, and its robot leaves the game. */
  onFree: (seat: Seat) => void = () => {};
  /** In the order in which they were taken. */
  private seats: readonly Seat[] = [];
  private players: readonly PlayerState[] = [];

  constructor(
    private readonly game: Authority,
    private readonly lobby: Pick<LobbyState, 'players' | 'wasKick'>,
    private readonly rejoinMs: number,
    private readonly log: Logger,
  ) {}

  get isEmpty(): boolean {
    return this.seats.length === 0;
  }

  /** The players in order of arrival, without any second robot. */
  get people(): readonly PlayerState[] {
    return this.players;
  }

  get reconnectTokens(): string[] {
    return this.seats.flatMap(({ claim }) => claim?.pass ?? []);
  }

  /** One for each player who is connected. */
  get connections(): PlayerConnection[] {
    return this.seats.flatMap(({ connection, player }) => (connection && !player.isSecond ? connection : []));
  }

  seatOf(client: Client): Seat | undefined {
    return this.seats.find(({ connection }) => connection?.client === client);
  }

  at(number: number): Seat | undefined {
    return this.seats.find(({ player }) => player.seat === number);
  }

  /** The seat of whoever steers a robot, which for a second robot is its player's. Expects a robot that has a seat. */
  steererOf(number: number): Seat {
    const seat = this.at(number);
    return (seat?.player.isSecond ? this.seats.find(({ player }) => !player.isSecond) : seat) as Seat;
  }

  isHeldFor(request: JoinRequest): boolean {
    return seatHeldForBrowser(this.seats, request) !== undefined;
  }

  /** Seats a client. Throws a `ServerError` if it can't have a seat. */
  join(client: Client, request: JoinRequest, address: string): void {
    const { claim } = request;
    const own = claim && (this.reclaim(claim) ?? this.inherit(request));
    const seat = own ?? (claim?.isSecond ? this.addSecond(claim) : this.addPlayer());
    const number = seat.player.seat;
    this.isWaiting = false;
    seat.connect(new PlayerConnection(client, number, this.game, this.log.child({ seat: number })), request, address);
  }

  /** Returns whether the client still had a seat. */
  leave(client: Client, cause: 'left' | 'dropped' | 'roomClosed'): boolean {
    const seat = this.seatOf(client);
    if (seat === undefined) return false;
    seat.disconnect(cause);
    // Without a reconnect token, nobody could come back for the seat.
    if (cause === 'left' || seat.claim === null) this.free(seat);
    return true;
  }

  /** Frees the seat of each player who matches, connected or not. */
  kick(matches: (seat: Seat) => boolean): void {
    for (const seat of this.seats.filter((seat) => !seat.player.isSecond && matches(seat))) this.free(seat, 'kicked');
  }

  save(): SavedSeat[] {
    return this.seats.flatMap((seat) => seat.save() ?? []);
  }

  restore(saved: readonly SavedSeat[]): void {
    for (const seat of saved) this.add(seat.number, seat.claim.isSecond ? this.people[0] : undefined).restore(seat);
    this.isWaiting = !this.isEmpty;
  }

  /** Call it on each update of the room, with the milliseconds since the last. */
  update(ms: number): void {
    for (const seat of this.seats) {
      // A second robot is freed together with its player, earlier in this loop.
      if (!this.seats.includes(seat)) continue;
      seat.update(ms);
      // Looking at another tab doesn't use up a player's grace, unless it lasts longer than a seat would be held.
      const isAbsent = seat.connection === null || seat.asleepMs > this.rejoinMs;
      if (seat.heldMs > this.rejoinMs) this.free(seat);
      else if (!isAbsent) seat.grace.restore();
      // When everyone drops at once, the first one back must not find that the others' grace has gone.
      else if (this.seats.some(({ connection }) => connection?.isAsleep === false)) seat.grace.spend(ms);
    }
  }

  private setSeats(seats: readonly Seat[]): void {
    this.seats = seats;
    this.players = seats.map(({ player }) => player).filter(({ isSecond }) => !isSecond);
  }

  private get second(): Seat | undefined {
    return this.seats.find(({ player }) => player.isSecond);
  }

  private reclaim(claim: SeatClaim): Seat | undefined {
    const seat = seatClaimedBy(this.seats, claim);
    seat?.dismiss('replaced');
    return seat;
  }

  /** A new tab takes over a closed tab's seat, and its second robot too. */
  private inherit(request: JoinRequest): Seat | undefined {
    const [seat, { second }] = [seatHeldForBrowser(this.seats, request), this];
    if (seat && request.claim && second) second.claim = { ...request.claim, isSecond: true };
    return seat;
  }

  private addSecond({ pass }: SeatClaim): Seat {
    const first = this.seats.find(({ claim }) => claim?.pass === pass);
    if (first === undefined || this.seats.length > 1) {
      throw new ServerError(REFUSAL.notAlone, 'Only a player who is alone in a room can take both robots.');
    }
    return this.add(this.freeNumber(), first.player);
  }

  private addPlayer(): Seat {
    const { second } = this;
    if (second === undefined) return this.add(this.freeNumber());
    // The newcomer gets the second robot where it stands, so the chamber loses no progress.
    this.remove(second, 'givenUp');
    return this.add(second.player.seat);
  }

  private freeNumber(): number {
    const number = Array.from({ length: MAX_SEATS }).findIndex((_, free) => this.at(free) === undefined);
    if (number < 0) throw new ServerError(REFUSAL.full, `This room is full; it seats ${MAX_SEATS}.`);
    return number;
  }

  private add(number: number, owner?: PlayerState): Seat {
    const seat = new Seat(number, this.game, this.lobby, owner);
    this.lobby.players.set(String(number), seat.player);
    this.setSeats([...this.seats, seat]);
    return seat;
  }

  private remove(seat: Seat, cause: 'givenUp' | 'kicked'): void {
    seat.dismiss(cause);
    this.setSeats(this.seats.filter((other) => other !== seat));
  }

  /** Removes the seat, its lobby entry and its robot. */
  private free(seat: Seat, cause: 'givenUp' | 'kicked' = 'givenUp'): void {
    this.remove(seat, cause);
    this.lobby.players.delete(String(seat.player.seat));
    this.lobby.wasKick = cause === 'kicked';
    this.game.command({ type: 'leave', seat: seat.player.seat });
    this.onFree(seat);
    // There is a second robot only while its player is alone, so it was this player's.
    if (this.second) this.free(this.second);
  }
}
