import type { Chamber } from '@throughline/campaign';
import type { Controls } from '../controls/controls.ts';
import { LocalGame } from './local-game.ts';

/** A local game that people play, as opposed to a demo. They can pause it and pick its chamber. */
export abstract class OfflineGame extends LocalGame {
  constructor(
    chamber: Chamber,
    protected readonly controls: Controls,
    private readonly onEnter: (chamber: Chamber) => void,
  ) {
    super(chamber);
    onEnter(chamber);
  }

  choose(chamber: Chamber): void {
    this.enter(chamber);
    this.onEnter(chamber);
  }
}
