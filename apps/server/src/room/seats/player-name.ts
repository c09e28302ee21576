import { defaultName, tidyName } from '@throughline/netcode';
import type { LobbyState, PlayerState } from '../lobby-state.ts';

/** Milliseconds between one player's changes of name. Each change makes every page draw its name tags again. */
const RENAME_MS = 1000;

/** Keeps one player's name tidy and unique, and limits how often it changes. */
export class PlayerName {
  private pending: string | null = null;
  private cooldownMs = 0;

  constructor(
    private readonly player: PlayerState,
    private readonly lobby: Pick<LobbyState, 'players'>,
  ) {}

  /** The name is applied by the first `update` after the cooldown. The latest request wins. */
  request(typed: string): void {
    this.pending = typed;
  }

  update(ms: number): void {
    const { player, pending } = this;
    this.cooldownMs -= ms;
    if (pending === null || this.cooldownMs > 0 || player.isSecond) return;
    const name = tidyName(pending) || defaultName(player.seat);
    const others = [...this.lobby.players.values()].filter(({ seat }) => seat !== player.seat);
    // Colour alone must not be what tells two players apart.
    const isTaken = others.some((other) => !other.isSecond && other.name === name);
    player.name = isTaken ? `${name} (${player.seat + 1})` : name;
    [this.pending, this.cooldownMs] = [null, RENAME_MS];
    // A second robot carries its player's name.
    for (const other of others) if (other.isSecond) other.name = player.name;
  }
}
