import type { Playable } from '@throughline/campaign';
import type { Frame } from '@throughline/netcode';
import type { State } from '@throughline/sim';
import type { Controls } from '../controls/controls.ts';
import { Tape } from '../replays/tape.ts';
import { LocalGame } from './local-game.ts';

/** A local game that people play, as opposed to a demo. They can pause it and pick its level. */
export abstract class OfflineGame extends LocalGame {
  readonly tape = new Tape();

  constructor(
    playing: Playable,
    protected readonly controls: Controls,
    private readonly onEnter: (playing: Playable) => void,
  ) {
    super(playing);
    onEnter(playing);
  }

  choose(playing: Playable): void {
    this.tape.stop();
    this.enter(playing);
    this.onEnter(playing);
  }

  override close(): void {
    super.close();
    this.tape.stop();
  }

  protected override onStep(previous: State, frame: Frame): void {
    this.tape.record(this.playing, this.seats.length, previous, frame, this.state);
  }
}
