import { isFinished } from '@throughline/campaign';
import type { Controls } from '../controls/controls.ts';
import { LocalGame } from './local-game.ts';

/** A local game that people play, as opposed to the demo. They can pause it and pick its chamber. */
export abstract class OfflineGame extends LocalGame {
  constructor(
    chamber: number,
    protected readonly controls: Controls,
    private readonly onEnter: (chamber: number) => void,
  ) {
    super(chamber);
  }

  override enter(chamber: number): void {
    super.enter(chamber);
    this.onEnter(chamber);
  }

  restart(): void {
    if (isFinished(this.chamber, this.state)) this.enter(0);
    else this.commands.push({ type: 'restart' });
  }
}
