import { isFinished } from '@throughline/campaign';
import type { Input } from '@throughline/sim';
import type { Controls } from '../controls/controls.ts';
import { LocalGame, SEATS } from './local-game.ts';

/** One person and both robots. The one that is left behind stands still, and keeps hold of what it carries. */
export class Solo extends LocalGame {
  seat = 0;

  constructor(
    chamber: number,
    private readonly controls: Controls,
    private readonly onEnter: (chamber: number) => void,
  ) {
    super(chamber);
  }

  override enter(chamber: number): void {
    super.enter(chamber);
    this.onEnter(chamber);
  }

  swap(): void {
    this.seat = (this.seat + 1) % SEATS.length;
  }

  restart(): void {
    if (isFinished(this.chamber, this.state)) this.enter(0);
    else this.commands.push({ type: 'restart' });
  }

  protected inputs(): (Input | null)[] {
    return SEATS.map((seat) => (seat === this.seat ? this.controls.read(this.state, seat) : null));
  }
}
