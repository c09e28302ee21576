import type { Delayed, Room } from '@colyseus/core';
import type { Playable } from '@throughline/campaign';
import { type Authority, RateLimit } from '@throughline/netcode';
import type { LevelCatalog } from '../levels/level-catalog.ts';
import type { LobbyState, PlayerState } from './lobby-state.ts';
import type { Seats } from './seats/seats.ts';

/** Milliseconds after which a vote lapses, so that ignoring it is a way to say no. */
const VOTE_MS = 15_000;

/** The rate limit on changes of level. Each sends everyone a level and begins a replay, and nobody picks faster by hand. */
const LEVEL_RATE = { count: 3, seconds: 3 };

const hasVoted = ({ vote }: PlayerState): boolean => vote !== '';

/** What one room's players ask to play. */
export class Votes {
  private timer: Delayed | null = null;
  private picked: Playable | undefined;
  /** Each player's last request, while it waits for its level to come from the workshop. */
  private readonly deferred = new Map<PlayerState, { readonly id: string; readonly act: () => void }>();
  private readonly levelChanges = new RateLimit(LEVEL_RATE);

  constructor(
    private readonly game: Authority,
    private readonly seats: Seats,
    private readonly lobby: LobbyState,
    private readonly catalog: LevelCatalog,
    private readonly clock: Room['clock'],
  ) {}

  /** An id that is not of a level that the room can play withdraws the player's vote. */
  cast(player: PlayerState, id: string): void {
    if (!player.isSecond) this.onceLoaded(player, id, () => this.vote(player, id));
  }

  private vote(player: PlayerState, id: string): void {
    player.vote = this.catalog.find(id)?.id ?? '';
    this.timer?.clear();
    // In a solved chamber there is no play to go back to, so a vote waits for those who are still reading their result.
    this.timer = this.clock.setTimeout(() => this.game.state.solvedTick === null && this.clear(), VOTE_MS);
  }

  /** The host changes level without a vote. Picking the present level is a vote to restart. */
  pick(player: PlayerState, id: string): void {
    // If an earlier pick is still waiting on the rate limit, picking the present level only cancels it.
    if (id === this.lobby.chamber && this.picked === undefined) this.cast(player, id);
    else {
      this.onceLoaded(player, id, () => {
        this.picked = id === this.lobby.chamber ? undefined : this.catalog.find(id);
      });
    }
  }

  private onceLoaded(player: PlayerState, id: string, act: () => void): void {
    this.deferred.delete(player);
    if (this.catalog.workshop.isSettled(id)) act();
    else this.deferred.set(player, { id, act });
  }

  /** Takes the level that the host has picked or all agree on. Call it on every update, as a voter's grace may run out. */
  takeChoice(): Playable | undefined {
    if (this.deferred.size > 0)
      for (const [player, { id, act }] of [...this.deferred]) this.onceLoaded(player, id, act);
    if (this.picked === undefined && !this.seats.people.some(hasVoted)) return undefined;
    const voters = this.seats.people.filter(({ graceSeconds }) => graceSeconds > 0);
    const isAgreed = voters.every(({ vote }) => vote === voters[0]?.vote);
    const chosen = this.picked ?? (isAgreed ? this.catalog.find(voters[0]?.vote) : undefined);
    // Over the rate limit, the change waits, and the latest choice wins.
    if (chosen && chosen.id !== this.lobby.chamber && !this.levelChanges.take(this.game.state.tick)) return undefined;
    this.picked = undefined;
    if (chosen) this.clear();
    return chosen;
  }

  clear(): void {
    for (const player of this.lobby.players.values()) player.vote = '';
  }
}
