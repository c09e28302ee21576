import type { Client } from '@colyseus/core';
import { NOBODY, seatInCharge } from '@throughline/netcode';
import type { Logger } from 'pino';
import type { Visitor } from './join-request.ts';
import type { LobbyState, PlayerState } from './lobby-state.ts';
import type { RoomAccess } from './room-access.ts';
import type { Seats } from './seats.ts';
import type { Spectators } from './spectators.ts';
import type { Votes } from './votes.ts';

interface Parts {
  readonly seats: Seats;
  readonly spectators: Spectators;
  readonly access: RoomAccess;
  readonly votes: Votes;
}

/** Which of one room's players is its host, and what they can do. */
export class HostRole {
  private holder: PlayerState | undefined;

  constructor(
    private readonly lobby: LobbyState,
    private readonly parts: Parts,
    private readonly log: Logger,
  ) {}

  /** Call it whenever the seats may have changed. The role goes to whoever has been here longest. */
  follow(): void {
    const { people } = this.parts.seats;
    const heir = people.find(({ isConnected, graceSeconds }) => isConnected && graceSeconds > 0);
    if (!people.some((player) => player === this.holder)) this.holder = heir ?? people[0];
    this.lobby.host = this.holder?.seat ?? NOBODY;
    this.lobby.standIn = heir && this.holder?.graceSeconds === 0 ? heir.seat : NOBODY;
    // Nobody would be left to unlock it.
    if (this.holder === undefined) this.parts.access.set('isLocked', false);
  }

  isInCharge(client: Client): boolean {
    return this.parts.seats.seatOf(client)?.player.seat === seatInCharge(this.lobby);
  }

  kickWatcher(id: string): void {
    const watcher = this.lobby.watcherNames.get(id);
    for (const visitor of this.parts.spectators.kick((other) => other === id)) {
      this.bar(visitor);
      this.log.info({ watcher }, 'Watcher was kicked');
    }
  }

  kick(seat: number): void {
    const player = this.guestAt(seat);
    if (player === undefined) return;
    for (const visitor of this.parts.seats.kick((other) => other === player)) this.bar(visitor);
    this.log.info({ seat, player: player.name }, 'Player was kicked');
  }

  /** Another tab of the host's own browser is barred by its pass alone, or the host would be shut out with it. */
  private bar({ pass, browser }: Visitor): void {
    const { seats, access, votes } = this.parts;
    const isHosts = [this.lobby.host, this.lobby.standIn].some((seat) => seats.visitorAt(seat)?.browser === browser);
    access.bar({ pass, browser: isHosts ? undefined : browser });
    // As with leaving, being put out is not agreeing.
    votes.clear();
  }

  handOver(seat: number): void {
    const player = this.guestAt(seat);
    if (player?.isConnected && this.lobby.standIn === NOBODY) this.holder = player;
    this.follow();
  }

  /** Never the host, so that a stand-in can't take the room from them. */
  private guestAt(seat: number): PlayerState | undefined {
    if (seat === this.lobby.host || seat === this.lobby.standIn) return undefined;
    return this.parts.seats.people.find((player) => player.seat === seat);
  }
}
