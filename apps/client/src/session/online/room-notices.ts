import { signal } from '@preact/signals';
import { type LobbyPlayer, seatInCharge } from '@throughline/netcode';
import type { Talk } from '../talk/talk.ts';
import type { SeatConnection } from './seat-connection.ts';

/** Tells the player when a partner has left the room, or the host has changed. */
export class RoomNotices {
  /** A partner who has left for good. It stays set until the player has decided what to do. */
  readonly departed = signal<{ readonly name: string; readonly wasKicked: boolean } | null>(null);
  private lastPlayers: readonly LobbyPlayer[] = [];
  private lastInCharge: number | null = null;

  constructor(
    private readonly connection: SeatConnection,
    private readonly talk: Talk,
  ) {}

  update(): void {
    this.updateDeparted();
    this.announceNewHost();
  }

  private updateDeparted(): void {
    const { connection, lastPlayers } = this;
    const players = connection.players.value;
    if (players === lastPlayers) return;
    this.lastPlayers = players;
    const isGone = ({ seat, isSecond }: LobbyPlayer): boolean =>
      !isSecond && seat !== connection.seat && !players.some((player) => player.seat === seat);
    const gone = lastPlayers.find(isGone);
    if (gone) this.departed.value = { name: gone.name, wasKicked: connection.lobby.value.wasKick };
    else if (players.length > lastPlayers.length) this.departed.value = null;
  }

  private announceNewHost(): void {
    const { connection, lastInCharge } = this;
    const seat = seatInCharge(connection.lobby.value);
    if (seat === lastInCharge || !(seat in connection.lobby.value.players)) return;
    this.lastInCharge = seat;
    const text = connection.isInCharge ? 'You are the host now.' : `${connection.nameOf(seat)} is the host now.`;
    if (lastInCharge !== null) this.talk.notice.value = { text };
  }
}
