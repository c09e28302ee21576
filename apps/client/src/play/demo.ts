import { chamberAt, Pilot } from '@throughline/campaign';
import type { Input } from '@throughline/sim';
import { LocalGame, SEATS } from './local-game.ts';

/** The fling: the liveliest chamber to watch, and not the first that a new player will want to work out. */
const SHOWN_CHAMBER = 1;

/** A chamber's solution, played over and over behind the home screen. */
export class Demo extends LocalGame {
  readonly seat = null;
  private readonly pilots = SEATS.map((seat) => new Pilot(chamberAt(SHOWN_CHAMBER), seat));

  constructor() {
    super(SHOWN_CHAMBER);
  }

  override enter(): void {
    super.enter(SHOWN_CHAMBER);
  }

  protected inputs(): Input[] {
    return this.pilots.map((pilot) => pilot.next(this.state));
  }
}
