import type { Client, Delayed, Room } from '@colyseus/core';
import { playableInRoom } from '@throughline/campaign';
import type { Authority } from '@throughline/netcode';
import type { LobbyState } from './lobby-state.ts';
import type { Seats } from './seats.ts';

/** Milliseconds after which a vote lapses, so that ignoring it is a way to say no. */
const VOTE_MS = 15_000;

/** Takes one room to the chambers that its players agree on. */
export class Votes {
  private timer: Delayed | null = null;

  constructor(
    private readonly game: Authority,
    private readonly seats: Seats,
    private readonly lobby: LobbyState,
    private readonly clock: Room['clock'],
  ) {}

  /** Anything but the id of a chamber or sandbox that a room can play takes the player's vote back. */
  cast(client: Client, id: string): void {
    const player = this.seats.seatOf(client)?.player;
    if (player === undefined || player.isSecond) return;
    player.vote = playableInRoom(id)?.id ?? '';
    this.timer?.clear();
    // In a solved chamber there is no play to go back to, so a vote waits for those who are still reading their result.
    this.timer = this.clock.setTimeout(() => this.game.state.solvedTick === null && this.clear(), VOTE_MS);
  }

  /** On every tick, because a vote is also carried when the grace of the last player who hasn't agreed runs out. */
  count(): void {
    const { voters } = this.seats;
    const chamber = playableInRoom(voters[0]?.vote);
    if (chamber === undefined || voters.some(({ vote }) => vote !== chamber.id)) return;
    if (chamber.id === this.lobby.chamber) this.game.command({ type: 'restart' });
    else this.game.load(chamber.level);
    this.lobby.chamber = chamber.id;
    this.clear();
  }

  clear(): void {
    for (const player of this.lobby.players.values()) player.vote = '';
  }
}
