import { type Client, ServerError } from '@colyseus/core';
import { type Authority, DISMISSAL, defaultName, REFUSAL, type SeatClaim, tidyName } from '@throughline/netcode';
import { MAX_SEATS } from '@throughline/sim';
import type { Logger } from 'pino';
import { PlayerConnection } from '../net/player-connection.ts';
import type { JoinRequest, Visitor } from './join-request.ts';
import { type LobbyState, PlayerState } from './lobby-state.ts';

/** Seconds for which the exit and votes wait for a player who has dropped: enough for a blip, or a reload on a bad link. */
const GRACE_SECONDS = 10;

/** Milliseconds between one player's changes of name. Each has every page letter its tags again. */
const RENAME_MS = 1000;

interface Seat {
  /** What everyone may know. The claim holds the pass, so it stays out of this. */
  readonly player: PlayerState;
  claim: SeatClaim | null;
  browser: Visitor['browser'];
  /** The network address that its player last came from. */
  address: string;
  /** A name that is waiting for its turn, and for how much longer any must. */
  nextName: string | null;
  renameMs: number;
  /** Null while the seat is held for a player who may come back. */
  line: PlayerConnection | null;
  heldMs: number;
  asleepMs: number;
  /** For how long someone else has been there, waiting, while this player's grace was being spent. */
  awaitedMs: number;
}

const visitorOf = ({ claim, browser }: Seat): Visitor => ({ pass: claim?.pass, browser });

/** Who has which robot in one room. A seat outlasts its connection, and belongs to whoever shows its pass. */
export class Seats {
  private readonly seats = new Set<Seat>();

  constructor(
    private readonly game: Authority,
    private readonly lobby: Pick<LobbyState, 'players' | 'wasKick'>,
    private readonly rejoinMs: number,
    private readonly log: Logger,
  ) {}

  get isEmpty(): boolean {
    return this.seats.size === 0;
  }

  /** In the order in which they came. A second robot goes along with its player. */
  get people(): PlayerState[] {
    return [...this.seats].map(({ player }) => player).filter(({ isSecond }) => !isSecond);
  }

  /** Those who have a say. */
  get voters(): PlayerState[] {
    return this.people.filter(({ graceSeconds }) => graceSeconds > 0);
  }

  get passes(): string[] {
    return [...this.seats].flatMap(({ claim }) => claim?.pass ?? []);
  }

  /** One for each player who is connected. */
  get lines(): PlayerConnection[] {
    return [...this.seats].flatMap(({ line, player }) => (line && !player.isSecond ? line : []));
  }

  seatOf(client: Client): Readonly<Pick<Seat, 'player' | 'line'>> | undefined {
    return this.find(({ line }) => line?.client === client);
  }

  visitorAt(number: number): (Visitor & { readonly address: string }) | undefined {
    const seat = this.find(({ player }) => player.seat === number);
    return seat && { ...visitorOf(seat), address: seat.address };
  }

  isHeldFor(request: JoinRequest): boolean {
    return this.heldFor(request) !== undefined;
  }

  /** Seats a client, or throws its refusal. */
  join(client: Client, request: JoinRequest, address: string): void {
    const { claim, visitor, name } = request;
    const own = claim && (this.reclaim(claim) ?? this.inherit(request));
    const seat = own ?? (claim?.isSecond ? this.addSecond(claim) : this.addPlayer());
    const number = seat.player.seat;
    seat.claim = claim;
    seat.browser = visitor.browser;
    seat.address = address;
    seat.nextName = name;
    this.applyName(seat);
    seat.line = new PlayerConnection(client, number, this.game, this.log.child({ seat: number }));
    [seat.heldMs, seat.asleepMs] = [0, 0];
    seat.player.isConnected = true;
    // At once, since a host who is back may have a request waiting.
    this.restoreGrace(seat);
  }

  /** Returns whether the client still had a seat. */
  leave(client: Client, cause: 'left' | 'dropped' | 'roomClosed'): boolean {
    const seat = this.find(({ line }) => line?.client === client);
    if (seat === undefined) return false;
    this.hold(seat, cause);
    // Without a pass, nobody could come back for it.
    if (cause === 'left' || seat.claim === null) this.free(seat);
    return true;
  }

  rename(client: Client, typed: string): void {
    const seat = this.find(({ line }) => line?.client === client);
    if (seat) seat.nextName = typed;
  }

  /** Frees the seat of each player who is meant, connected or not, and says who they were. */
  kick(isMeant: (player: PlayerState, visitor: Visitor) => boolean): Visitor[] {
    const meant = [...this.seats].filter((seat) => !seat.player.isSecond && isMeant(seat.player, visitorOf(seat)));
    for (const seat of meant) this.free(seat, 'kicked');
    return meant.map(visitorOf);
  }

  /** Call it on each tick, with the milliseconds since the last. */
  watch(ms: number): void {
    for (const seat of this.seats) {
      const { line, player } = seat;
      line?.watch(ms);
      seat.renameMs -= ms;
      this.applyName(seat);
      player.isAsleep = line?.isAsleep ?? false;
      seat.asleepMs = player.isAsleep ? seat.asleepMs + ms : 0;
      if (line === null) seat.heldMs += ms;
      if (seat.heldMs > this.rejoinMs) this.free(seat);
      // A look at another tab is no reason to go on without someone, but a sleeper can't hold the room for ever.
      else if (line === null || seat.asleepMs > this.rejoinMs) this.spendGrace(seat, ms);
      else this.restoreGrace(seat);
    }
  }

  private get second(): Seat | undefined {
    return this.find(({ player }) => player.isSecond);
  }

  private find(holds: (seat: Seat) => boolean): Seat | undefined {
    return [...this.seats].find(holds);
  }

  private applyName(seat: Seat): void {
    const { player, nextName } = seat;
    if (nextName === null || seat.renameMs > 0 || player.isSecond) return;
    const name = tidyName(nextName) || defaultName(player.seat);
    // Colour alone must not be what tells two players apart.
    const isTaken = this.people.some((other) => other !== player && other.name === name);
    player.name = isTaken ? `${name} (${player.seat + 1})` : name;
    [seat.nextName, seat.renameMs] = [null, RENAME_MS];
    if (this.second) this.second.player.name = player.name;
  }

  private spendGrace(seat: Seat, ms: number): void {
    const { player } = seat;
    // When everyone drops at once, the first one back must not find that the others' grace has gone.
    if (player.graceSeconds === 0 || !this.find(({ line }) => line?.isAsleep === false)) return;
    seat.awaitedMs += ms;
    player.graceSeconds = Math.max(0, Math.ceil(GRACE_SECONDS - seat.awaitedMs / 1000));
    if (player.graceSeconds === 0) this.game.command({ type: 'away', seat: player.seat });
  }

  private restoreGrace(seat: Seat): void {
    const { player } = seat;
    if (player.graceSeconds === 0) this.game.command({ type: 'join', seat: player.seat });
    player.graceSeconds = GRACE_SECONDS;
    seat.awaitedMs = 0;
  }

  private reclaim({ pass, page, attempt, isSecond }: SeatClaim): Seat | undefined {
    const seat = this.find(({ claim }) => claim?.pass === pass && claim.isSecond === isSecond);
    if (!seat?.claim) return undefined;
    // A page that was offline when it was replaced never heard so, and an attempt that it gave up on may come late.
    if (attempt > 0 && (page !== seat.claim.page || attempt <= seat.claim.attempt)) {
      throw new ServerError(REFUSAL.replaced, 'This seat is being played in another tab or window.');
    }
    this.dismiss(seat, 'replaced');
    return seat;
  }

  /** A seat that is being held for a tab of the same browser. A closed tab takes its pass with it. */
  private heldFor({ claim, visitor: { browser } }: JoinRequest): Seat | undefined {
    // A page that is rejoining by itself has lost its own seat, and must not take another tab's.
    if (browser === undefined || claim === null || claim.isSecond || claim.attempt > 0) return undefined;
    return this.find((seat) => seat.line === null && seat.browser === browser && !seat.player.isSecond);
  }

  private inherit(request: JoinRequest): Seat | undefined {
    const [seat, { second }] = [this.heldFor(request), this];
    if (seat && request.claim && second) second.claim = { ...request.claim, isSecond: true };
    return seat;
  }

  private addSecond({ pass }: SeatClaim): Seat {
    const first = this.find(({ claim }) => claim?.pass === pass);
    if (first === undefined || this.seats.size > 1) {
      throw new ServerError(REFUSAL.notAlone, 'Only a player who is alone in a room can take both robots.');
    }
    return this.add(this.freeNumber(), first.player.name);
  }

  private addPlayer(): Seat {
    const { second } = this;
    if (second === undefined) return this.add(this.freeNumber(), null);
    // The newcomer gets that robot as it stands, so the chamber loses no progress.
    this.dismiss(second, 'givenUp');
    this.seats.delete(second);
    return this.add(second.player.seat, null);
  }

  private freeNumber(): number {
    const number = Array.from({ length: MAX_SEATS }).findIndex((_, free) => !this.lobby.players.has(String(free)));
    if (number < 0) throw new ServerError(REFUSAL.full, `This room is full; it seats ${MAX_SEATS}.`);
    return number;
  }

  /** `owner` names the player whose second robot it is. */
  private add(number: number, owner: string | null): Seat {
    const [name, isSecond] = [owner ?? defaultName(number), owner !== null];
    const player = new PlayerState({
      seat: number,
      name,
      isSecond,
      isConnected: true,
      isAsleep: false,
      graceSeconds: GRACE_SECONDS,
      vote: '',
      joinedTick: this.game.state.tick,
    });
    const seat: Seat = {
      player,
      claim: null,
      browser: undefined,
      address: '',
      nextName: null,
      renameMs: 0,
      line: null,
      heldMs: 0,
      asleepMs: 0,
      awaitedMs: 0,
    };
    this.lobby.players.set(String(number), player);
    this.seats.add(seat);
    return seat;
  }

  private hold(seat: Seat, cause: Parameters<PlayerConnection['close']>[0]): void {
    seat.line?.close(cause);
    seat.line = null;
    seat.player.isConnected = false;
  }

  private dismiss(seat: Seat, cause: 'givenUp' | 'replaced' | 'kicked'): void {
    const client = seat.line?.client;
    this.hold(seat, cause);
    client?.leave(DISMISSAL[cause]);
  }

  private free(seat: Seat, cause: 'givenUp' | 'kicked' = 'givenUp'): void {
    this.dismiss(seat, cause);
    this.seats.delete(seat);
    this.lobby.players.delete(String(seat.player.seat));
    this.lobby.wasKick = cause === 'kicked';
    this.game.command({ type: 'leave', seat: seat.player.seat });
    // There is a second robot only while its player is alone, so it was this player's.
    if (this.second) this.free(this.second);
  }
}
