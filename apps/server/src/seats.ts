import { type Client, ServerError } from '@colyseus/core';
import { type Authority, type Claim, DISMISSAL, REFUSAL } from '@throughline/netcode';
import { MAX_SEATS } from '@throughline/sim';
import type { Logger } from 'pino';
import { Line } from './line.ts';
import { type LobbyState, PlayerState } from './lobby-state.ts';

/** Seconds for which the exit and votes wait for a player who has dropped: enough for a blip, or a reload on a bad link. */
const GRACE_SECONDS = 10;

interface Seat {
  /** What everyone may know. The claim holds the pass, so it stays out of this. */
  readonly player: PlayerState;
  claim: Claim | null;
  /** Null while the seat is held for a player who may come back. */
  line: Line | null;
  heldMs: number;
  asleepMs: number;
  /** For how long someone else has been there, waiting, while this player's grace was being spent. */
  awaitedMs: number;
}

/** Who has which robot in one room. A seat outlasts its connection, and belongs to whoever shows its pass. */
export class Seats {
  private readonly seats = new Set<Seat>();

  constructor(
    private readonly game: Authority,
    private readonly players: LobbyState['players'],
    private readonly rejoinMs: number,
    private readonly log: Logger,
  ) {}

  get isEmpty(): boolean {
    return this.seats.size === 0;
  }

  /** Those who have a say: a second robot goes along with its player. */
  get voters(): PlayerState[] {
    return [...this.seats]
      .map(({ player }) => player)
      .filter(({ graceSeconds, isSecond }) => graceSeconds > 0 && !isSecond);
  }

  /** One for each player who is connected. */
  get lines(): Line[] {
    return [...this.seats].flatMap(({ line, player }) => (line && !player.isSecond ? line : []));
  }

  seatOf(client: Client): Readonly<Pick<Seat, 'player' | 'line'>> | undefined {
    return this.find(({ line }) => line?.client === client);
  }

  /** Seats a client, or throws its refusal. */
  join(client: Client, claim: Claim | null): void {
    const seat = (claim && this.reclaim(claim)) ?? (claim?.isSecond ? this.addSecond(claim) : this.addPlayer());
    const number = seat.player.seat;
    seat.claim = claim;
    seat.line = new Line(client, number, this.game, this.log.child({ seat: number }));
    seat.heldMs = 0;
    seat.player.isConnected = true;
  }

  /** Returns whether the client still had a seat. */
  leave(client: Client, isByChoice: boolean): boolean {
    const seat = this.find(({ line }) => line?.client === client);
    if (seat === undefined) return false;
    this.hold(seat, isByChoice ? 'left' : 'dropped');
    // Without a pass, nobody could come back for it.
    if (isByChoice || seat.claim === null) this.free(seat);
    return true;
  }

  /** Call it on each tick, with the milliseconds since the last. */
  watch(ms: number): void {
    for (const seat of this.seats) {
      const { line, player } = seat;
      line?.watch(ms);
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

  private reclaim({ pass, page, attempt, isSecond }: Claim): Seat | undefined {
    const seat = this.find(({ claim }) => claim?.pass === pass && claim.isSecond === isSecond);
    if (!seat?.claim) return undefined;
    // A page that was offline when it was replaced never heard so, and an attempt that it gave up on may come late.
    if (attempt > 0 && (page !== seat.claim.page || attempt <= seat.claim.attempt)) {
      throw new ServerError(REFUSAL.replaced, 'This seat is being played in another tab or window.');
    }
    this.dismiss(seat, 'replaced');
    return seat;
  }

  private addSecond({ pass }: Claim): Seat {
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
    const number = Array.from({ length: MAX_SEATS }).findIndex((_, free) => !this.players.has(String(free)));
    if (number < 0) throw new ServerError(REFUSAL.full, `This room is full; it seats ${MAX_SEATS}.`);
    return number;
  }

  /** `owner` names the player whose second robot it is. */
  private add(number: number, owner: string | null): Seat {
    const [name, isSecond] = [owner ?? `Player ${number + 1}`, owner !== null];
    const player = new PlayerState({
      seat: number,
      name,
      isSecond,
      isConnected: true,
      isAsleep: false,
      graceSeconds: GRACE_SECONDS,
      vote: '',
    });
    const seat: Seat = { player, claim: null, line: null, heldMs: 0, asleepMs: 0, awaitedMs: 0 };
    this.players.set(String(number), player);
    this.seats.add(seat);
    return seat;
  }

  private hold(seat: Seat, cause: Parameters<Line['close']>[0]): void {
    seat.line?.close(cause);
    seat.line = null;
    seat.player.isConnected = false;
  }

  private dismiss(seat: Seat, cause: 'givenUp' | 'replaced'): void {
    const client = seat.line?.client;
    this.hold(seat, cause);
    client?.leave(DISMISSAL[cause]);
  }

  private free(seat: Seat): void {
    this.dismiss(seat, 'givenUp');
    this.seats.delete(seat);
    this.players.delete(String(seat.player.seat));
    this.game.command({ type: 'leave', seat: seat.player.seat });
    // There is a second robot only while its player is alone, so it was this player's.
    if (this.second) this.free(this.second);
  }
}
