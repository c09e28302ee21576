import { type Playable, playersOf, seatsOf } from '@throughline/campaign';
import type { Input } from '@throughline/sim';
import { settings } from '../settings/settings.ts';
import { OfflineGame } from './offline-game.ts';

/** One person and every robot. The one that is left behind stands still, and keeps hold of what it carries. */
export class Solo extends OfflineGame {
  seat = 0;

  override choose(playing: Playable): void {
    this.seat = 0;
    super.choose(playing);
  }

  swap(): void {
    this.seat = (this.seat + 1) % playersOf(this.playing);
  }

  protected override get speed(): number {
    return settings.peek().gameSpeed;
  }

  protected inputs(): (Input | null)[] {
    return seatsOf(this.playing).map((seat) => (seat === this.seat ? this.controls.read(this.state, seat) : null));
  }
}
