import { type Chamber, Pilot, seatsOf } from '@throughline/campaign';
import { type Input, TICK_RATE } from '@throughline/sim';
import { LocalGame } from './local-game.ts';

/** Ticks between solving the chamber and starting it again: long enough for the confetti to fall. */
const RESTART_TICKS = 1.5 * TICK_RATE;

/** A chamber's solution, played over and over: behind the home screen, or for a player who is stuck. */
export class Demo extends LocalGame<Chamber> {
  readonly seat = null;
  private readonly pilots = seatsOf(this.playing).map((seat) => new Pilot(this.playing, seat));

  override update(now: number): void {
    super.update(now);
    const { tick, solvedTick } = this.state;
    if (solvedTick !== null && tick >= solvedTick + RESTART_TICKS) this.enter(this.playing);
  }

  protected inputs(): Input[] {
    return this.pilots.map((pilot) => pilot.next(this.state));
  }
}
