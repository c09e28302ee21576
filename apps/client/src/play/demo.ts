import { Pilot, SHOWCASE } from '@throughline/campaign';
import { type Input, TICK_RATE } from '@throughline/sim';
import { LocalGame, SEATS } from './local-game.ts';

/** Ticks between solving the showcase and starting it again: long enough for the confetti to fall. */
const ENCORE_TICKS = 1.5 * TICK_RATE;

/** The showcase's solution, played over and over behind the home screen. */
export class Demo extends LocalGame {
  readonly seat = null;
  private readonly pilots = SEATS.map((seat) => new Pilot(SHOWCASE, seat));

  constructor() {
    super(0, SHOWCASE.level);
  }

  override update(now: number): void {
    super.update(now);
    const { tick, solvedTick } = this.state;
    if (solvedTick !== null && tick >= solvedTick + ENCORE_TICKS) this.enter(this.chamber);
  }

  protected inputs(): Input[] {
    return this.pilots.map((pilot) => pilot.next(this.state));
  }
}
