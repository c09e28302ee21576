import type { Input } from '@throughline/sim';
import { OfflineGame } from './offline-game.ts';

const SEATS = [0, 1] as const;

/** Two people at one screen, with a robot each. The second has a gamepad. */
export class Duo extends OfflineGame {
  readonly kind = 'duo';
  readonly canSwap = false;
  readonly seat = SEATS[0];

  override get seats(): readonly number[] {
    return SEATS;
  }

  protected inputs(): Input[] {
    return SEATS.map((seat) => this.controls.read(this.state, seat, this.lastAim(seat), seat));
  }
}
