import type { Input } from '@throughline/sim';
import { settings } from '../settings/settings.ts';
import { SEATS } from './local-game.ts';
import { OfflineGame } from './offline-game.ts';

/** One person and both robots. The one that is left behind stands still, and keeps hold of what it carries. */
export class Solo extends OfflineGame {
  seat = 0;

  swap(): void {
    this.seat = (this.seat + 1) % SEATS.length;
  }

  protected override get speed(): number {
    return settings.peek().gameSpeed;
  }

  protected inputs(): (Input | null)[] {
    return SEATS.map((seat) => (seat === this.seat ? this.controls.read(this.state, seat) : null));
  }
}
