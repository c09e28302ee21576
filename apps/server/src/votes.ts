import type { Client, Delayed, Room } from '@colyseus/core';
import type { Playable } from '@throughline/campaign';
import type { Authority } from '@throughline/netcode';
import type { Repertoire } from './custom-levels.ts';
import type { LobbyState } from './lobby-state.ts';
import type { Seats } from './seats.ts';

/** Milliseconds after which a vote lapses, so that ignoring it is a way to say no. */
const VOTE_MS = 15_000;

/** What one room's players ask to play. */
export class Votes {
  private timer: Delayed | null = null;

  constructor(
    private readonly game: Authority,
    private readonly seats: Seats,
    private readonly players: LobbyState['players'],
    private readonly repertoire: Repertoire,
    private readonly clock: Room['clock'],
  ) {}

  /** Anything but the id of a chamber or sandbox that a room can play takes the player's vote back. */
  cast(client: Client, id: string): void {
    const player = this.seats.seatOf(client)?.player;
    if (player === undefined || player.isSecond) return;
    player.vote = this.repertoire.find(id)?.id ?? '';
    this.timer?.clear();
    // In a solved chamber there is no play to go back to, so a vote waits for those who are still reading their result.
    this.timer = this.clock.setTimeout(() => this.game.state.solvedTick === null && this.clear(), VOTE_MS);
  }

  /** What all agree on, if anything. Ask on every tick: a vote is also carried when the last holdout's grace runs out. */
  count(): Playable | undefined {
    const { voters } = this.seats;
    const chosen = this.repertoire.find(voters[0]?.vote);
    if (chosen === undefined || voters.some(({ vote }) => vote !== chosen.id)) return undefined;
    this.clear();
    return chosen;
  }

  clear(): void {
    for (const player of this.players.values()) player.vote = '';
  }
}
