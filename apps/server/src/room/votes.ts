import type { Client, Delayed, Room } from '@colyseus/core';
import type { Playable } from '@throughline/campaign';
import { type Authority, RateLimit } from '@throughline/netcode';
import type { LevelCatalog } from '../levels/level-catalog.ts';
import type { LobbyState } from './lobby-state.ts';
import type { Seats } from './seats.ts';

/** Milliseconds after which a vote lapses, so that ignoring it is a way to say no. */
const VOTE_MS = 15_000;

/** Changes of level. Each sends everyone a level and begins a replay, and nobody picks faster by hand. */
const LEVEL_RATE = { count: 3, seconds: 3 };

/** What one room's players ask to play. */
export class Votes {
  private timer: Delayed | null = null;
  private picked: Playable | undefined;
  private readonly levelChanges = new RateLimit(LEVEL_RATE);

  constructor(
    private readonly game: Authority,
    private readonly seats: Seats,
    private readonly lobby: LobbyState,
    private readonly catalog: LevelCatalog,
    private readonly clock: Room['clock'],
  ) {}

  /** Anything but the id of a chamber or sandbox that a room can play takes the player's vote back. */
  cast(client: Client, id: string): void {
    const player = this.seats.seatOf(client)?.player;
    if (player === undefined || player.isSecond) return;
    player.vote = this.catalog.find(id)?.id ?? '';
    this.timer?.clear();
    // In a solved chamber there is no play to go back to, so a vote waits for those who are still reading their result.
    this.timer = this.clock.setTimeout(() => this.game.state.solvedTick === null && this.clear(), VOTE_MS);
  }

  /** For the host, who needs nobody's consent but to restart. */
  pick(client: Client, id: string): void {
    // Going back on a pick that is still waiting for its turn is no restart.
    if (id === this.lobby.chamber && this.picked === undefined) this.cast(client, id);
    else this.picked = id === this.lobby.chamber ? undefined : this.catalog.find(id);
  }

  /** What the host has picked or all agree on, if anything. Ask on every tick: a holdout's grace may have run out. */
  count(): Playable | undefined {
    const { voters } = this.seats;
    const isAgreed = voters.every(({ vote }) => vote === voters[0]?.vote);
    const chosen = this.picked ?? (isAgreed ? this.catalog.find(voters[0]?.vote) : undefined);
    // Past the rate it waits, and the latest choice wins.
    if (chosen && chosen.id !== this.lobby.chamber && !this.levelChanges.take(this.game.state.tick)) return undefined;
    this.picked = undefined;
    if (chosen) this.clear();
    return chosen;
  }

  clear(): void {
    for (const player of this.lobby.players.values()) player.vote = '';
  }
}
