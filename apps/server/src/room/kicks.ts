import type { Logger } from 'pino';
import type { ClientIdentity } from './join-request.ts';
import type { LobbyState } from './lobby-state.ts';
import type { RoomAccess } from './room-access.ts';
import type { Seats } from './seats/seats.ts';
import type { Spectators } from './spectators.ts';
import type { Votes } from './votes.ts';

/** Removes a player or a spectator at the host's request, and bans them for as long as the room lasts. */
export class Kicks {
  constructor(
    private readonly lobby: LobbyState,
    private readonly seats: Seats,
    private readonly spectators: Spectators,
    private readonly access: RoomAccess,
    private readonly votes: Votes,
    private readonly log: Logger,
  ) {}

  kickPlayer(number: number): void {
    const seat = this.seats.at(number);
    // The host can't be kicked, so that a stand-in can't take the room from them.
    if (seat === undefined || seat.player.isSecond || this.hostSeats.includes(number)) return;
    this.seats.kick((other) => other === seat);
    this.ban(seat.identity);
    this.log.info({ seat: number, player: seat.player.name }, 'Player was kicked');
  }

  kickSpectator(id: string): void {
    const name = this.lobby.watcherNames.get(id);
    for (const identity of this.spectators.kick((other) => other === id)) {
      this.ban(identity);
      this.log.info({ watcher: name }, 'Watcher was kicked');
    }
  }

  private get hostSeats(): number[] {
    return [this.lobby.host, this.lobby.standIn];
  }

  /** Bans a client's tokens, and removes its other tabs. */
  private ban({ reconnectToken, browserToken }: ClientIdentity): void {
    const { seats, spectators, access } = this;
    // Another tab of the host's own browser is banned by its reconnect token alone, or the host would be banned too.
    const isHostsBrowser = this.hostSeats.some((seat) => seats.at(seat)?.identity.browserToken === browserToken);
    access.ban({ reconnectToken, browserToken: isHostsBrowser ? undefined : browserToken });
    seats.kick(({ identity }) => access.isBanned(identity));
    spectators.kick((_, identity) => access.isBanned(identity));
    // Otherwise the votes of those who remain could now count as unanimous.
    this.votes.clear();
  }
}
