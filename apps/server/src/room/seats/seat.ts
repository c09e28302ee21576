import { type Authority, DISMISSAL, defaultName, type SeatClaim } from '@throughline/netcode';
import type { CloseCause, PlayerConnection } from '../../net/player-connection.ts';
import type { SavedSeat } from '../../saved/format.ts';
import type { ClientIdentity, JoinRequest } from '../join-request.ts';
import { type LobbyState, PlayerState } from '../lobby-state.ts';
import { GRACE_SECONDS, Grace } from './grace.ts';
import { PlayerName } from './player-name.ts';

/** One robot's seat. It outlasts its connection, and belongs to whoever shows its reconnect token. */
export class Seat {
  /** What everyone sees in the lobby. The claim holds the reconnect token, so it stays out of this. */
  readonly player: PlayerState;
  readonly name: PlayerName;
  readonly grace: Grace;
  claim: SeatClaim | null = null;
  /** The network address that the player last came from. */
  address = '';
  /** Null while the seat is held for a player who may come back. */
  connection: PlayerConnection | null = null;
  /** For how long its connection has been asleep. */
  asleepMs = 0;
  private heldSince = performance.now();
  private browserToken: ClientIdentity['browserToken'];

  /** `owner` is given for a second robot, and is the player who steers it. */
  constructor(number: number, game: Authority, lobby: Pick<LobbyState, 'players'>, owner?: PlayerState) {
    this.player = new PlayerState({
      seat: number,
      name: owner?.name ?? defaultName(number),
      isSecond: owner !== undefined,
      isConnected: true,
      isAsleep: false,
      isWaiting: false,
      graceSeconds: GRACE_SECONDS,
      vote: '',
      consent: '',
      joinedTick: game.state.tick,
    });
    this.name = new PlayerName(this.player, lobby);
    this.grace = new Grace(this.player, game);
  }

  get identity(): ClientIdentity {
    return { reconnectToken: this.claim?.pass, browserToken: this.browserToken };
  }

  /** For how long the seat has been held. It goes by the clock, or a stall before the drop would count too. */
  get heldMs(): number {
    return this.connection === null ? performance.now() - this.heldSince : 0;
  }

  /** Null if nobody could come back for it. */
  save(): SavedSeat | null {
    const { claim, browserToken, player } = this;
    const { seat: number, name, joinedTick, graceSeconds } = player;
    return claim && { number, name, joinedTick, isAway: graceSeconds === 0, claim, browserToken };
  }

  /** Holds the seat for the player who had it. */
  restore({ name, joinedTick, isAway, claim, browserToken }: SavedSeat): void {
    [this.claim, this.browserToken] = [claim, browserToken];
    Object.assign(this.player, { name, joinedTick, isConnected: false });
    if (isAway) this.grace.spendAll();
  }

  connect(connection: PlayerConnection, { claim, identity, name }: JoinRequest, address: string): void {
    this.connection = connection;
    this.claim = claim;
    this.browserToken = identity.browserToken;
    this.address = address;
    this.name.request(name);
    this.name.update(0);
    this.asleepMs = 0;
    this.player.isConnected = true;
    // Not left to the next update, because a host who is back may have a request waiting.
    this.grace.restore();
  }

  /** Takes the connection out of the game, and holds the seat. */
  disconnect(cause: CloseCause): void {
    this.connection?.close(cause);
    this.connection = null;
    this.heldSince = performance.now();
    this.player.isConnected = false;
  }

  /** Disconnects, and closes the socket with a code that tells the page not to rejoin. */
  dismiss(cause: 'givenUp' | 'replaced' | 'kicked'): void {
    const client = this.connection?.client;
    this.disconnect(cause);
    client?.leave(DISMISSAL[cause]);
  }

  update(ms: number): void {
    const { connection, player } = this;
    connection?.update(ms);
    this.name.update(ms);
    player.isAsleep = connection?.isAsleep ?? false;
    this.asleepMs = player.isAsleep ? this.asleepMs + ms : 0;
  }
}
