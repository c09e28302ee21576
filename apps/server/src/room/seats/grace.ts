import type { Authority } from '@throughline/netcode';
import type { PlayerState } from '../lobby-state.ts';

/** Seconds for which the exit and votes wait for a player who has dropped: enough for a blip, or a reload on a bad link. */
export const GRACE_SECONDS = 10;

/** The grace period of one absent player. When it runs out, the game marks their robot as away and goes on without it. */
export class Grace {
  private spentMs = 0;

  constructor(
    private readonly player: PlayerState,
    private readonly game: Authority,
  ) {}

  spend(ms: number): void {
    const { player } = this;
    if (player.graceSeconds === 0) return;
    this.spentMs += ms;
    player.graceSeconds = Math.max(0, Math.ceil(GRACE_SECONDS - this.spentMs / 1000));
    if (player.graceSeconds === 0) this.game.command({ type: 'away', seat: player.seat });
  }

  /** Ends it at once. */
  spendAll(): void {
    this.spend(1000 * GRACE_SECONDS);
  }

  restore(): void {
    const { player } = this;
    if (player.graceSeconds === 0) this.game.command({ type: 'join', seat: player.seat });
    player.graceSeconds = GRACE_SECONDS;
    this.spentMs = 0;
  }
}
