import type { Playable } from '@throughline/campaign';
import type { Controls } from '../controls/controls.ts';
import { LocalGame } from './local-game.ts';

/** A local game that people play, as opposed to a demo. They can pause it and pick its level. */
export abstract class OfflineGame extends LocalGame {
  constructor(
    playing: Playable,
    protected readonly controls: Controls,
    private readonly onEnter: (playing: Playable) => void,
  ) {
    super(playing);
    onEnter(playing);
  }

  choose(playing: Playable): void {
    this.enter(playing);
    this.onEnter(playing);
  }
}
