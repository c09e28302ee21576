import type { Playable } from '@throughline/campaign';
import type { State } from '@throughline/sim';
import type { Controls } from '../../engine/input/controls.ts';
import { Solo } from '../local/solo.ts';

/** A room's chamber, played in this browser with both robots while the page keeps its seat. */
export class WaitingGame extends Solo {
  /** The room decides the level: `moveRoom` asks it for another, and a new game follows once it has gone there. */
  constructor(
    playing: Playable,
    controls: Controls,
    private readonly moveRoom: (playing: Playable) => void,
  ) {
    super(playing, controls, () => {});
  }

  /** Carries on from the room's own game, as the robot in `seat`. */
  takeOver(state: State, seat: number): void {
    this.resume(state);
    this.seat = seat;
    // Guns alternate by seat, and a chamber needs one of each.
    if (state.robots.length < 2) this.join(1 - (seat % 2));
  }

  override choose(playing: Playable): void {
    if (playing === this.playing) super.choose(playing);
    else this.moveRoom(playing);
  }
}
