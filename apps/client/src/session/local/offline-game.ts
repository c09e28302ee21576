import type { Playable } from '@throughline/campaign';
import type { TickInputs } from '@throughline/netcode';
import type { State } from '@throughline/sim';
import type { Controls } from '../../engine/input/controls.ts';
import type { Game } from '../game.ts';
import { LocalRecorder } from '../recording/local-recorder.ts';
import { Talk } from '../talk/talk.ts';
import { LocalGame } from './local-game.ts';

/** A local game that people play, as opposed to a demo. They can pause it and pick its level. */
export abstract class OfflineGame extends LocalGame implements Game {
  abstract readonly kind: 'solo' | 'duo';
  abstract readonly canSwap: boolean;
  readonly isLatecomer = false;
  readonly recorder = new LocalRecorder();
  readonly talk = Talk.local(() => this.state.tick + this.rewoundTicks);
  /** Ticks that have been rewound in all. The rate limits on talk need a clock that never runs back. */
  protected rewoundTicks = 0;

  constructor(
    playing: Playable,
    protected readonly controls: Controls,
    private readonly onEnter: (playing: Playable) => void,
  ) {
    super(playing);
    onEnter(playing);
  }

  get replayId(): string {
    return this.recorder.id ?? '';
  }

  choose(playing: Playable): void {
    this.recorder.stop();
    this.enter(playing);
    this.onEnter(playing);
  }

  pick(playing: Playable): void {
    this.choose(playing);
  }

  answerOrRestart(): void {
    this.restart();
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
  }

  override close(): void {
    super.close();
    this.recorder.stop();
  }

  protected override onStep(previous: State, tickInputs: TickInputs): void {
    this.recorder.record(this.playing, this.seats.length, previous, tickInputs, this.state);
  }
}
