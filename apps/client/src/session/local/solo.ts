import type { Playable } from '@throughline/campaign';
import { type Input, MAX_SEATS } from '@throughline/sim';
import { settings } from '../../engine/settings/settings.ts';
import { OfflineGame } from './offline-game.ts';

/**
 * One person steers every robot in turn. A robot that is not being steered stands still, and keeps hold of what it
 * carries.
 */
export class Solo extends OfflineGame {
  readonly kind = 'solo';
  seat = 0;

  override choose(playing: Playable): void {
    this.seat = 0;
    super.choose(playing);
  }

  get canSwap(): boolean {
    return this.state.robots.length > 1;
  }

  swap(): void {
    const { robots } = this.state;
    this.seat = (robots.find(({ seat }) => seat > this.seat) ?? robots[0])?.seat ?? this.seat;
  }

  protected override get speed(): number {
    return settings.peek().gameSpeed;
  }

  protected inputs(): (Input | null)[] {
    return Array.from({ length: MAX_SEATS }, (_, seat) =>
      seat === this.seat ? this.controls.read(this.state, seat, this.lastAim(seat)) : null,
    );
  }
}
