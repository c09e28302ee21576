import { isChamber, type Playable, scoreOf } from '@throughline/campaign';
import type { TickInputs } from '@throughline/netcode';
import { Recorder } from '@throughline/replay';
import { type State, TICK_RATE } from '@throughline/sim';
import type { StoredReplay } from './retention.ts';
import { saveRecording } from './store.ts';

/** Ticks. A game that is given up sooner is not worth a line in the list. */
const SHORTEST_TICKS = 3 * TICK_RATE;

/** One local game on its way into this browser's store, a block at a time. */
export class Recording {
  private readonly pieces: Uint8Array[] = [];
  private readonly recorder: Recorder;
  private readonly about: Pick<StoredReplay, 'id' | 'name' | 'chamber' | 'layout' | 'players' | 'date'>;
  private readonly firstTick: number;
  private hasMoved = false;
  private solved = false;
  private runTicks: number | null = null;

  constructor(id: string, playing: Playable, people: number, state: State) {
    const info = { date: new Date().toISOString(), chamber: isChamber(playing) ? playing.id : null };
    const players = people === 1 ? ['You'] : ['Player 1', 'Player 2'];
    this.about = {
      id,
      name: playing.level.file.name,
      players,
      ...info,
      ...(isChamber(playing) && { layout: playing.layout }),
    };
    this.firstTick = state.tick;
    this.recorder = new Recorder(playing.level, state, info, (bytes) => this.pieces.push(bytes));
  }

  add(tickInputs: TickInputs, state: State): void {
    const written = this.pieces.length;
    this.recorder.record(tickInputs, state);
    this.hasMoved ||= tickInputs.inputs.some((input) => input && (input.moveX || input.pressed || input.order));
    const score = scoreOf(state);
    this.solved ||= score !== null;
    // A run that began before the recording could not be raced.
    if (score && state.startTick >= this.firstTick - 1)
      this.runTicks = Math.min(score.ticks, this.runTicks ?? Infinity);
    if (this.pieces.length > written) this.save(false, false);
  }

  /** Saves every tick so far, in case the page never runs again. */
  flush(): void {
    this.recorder.flush();
    this.save(false, true);
  }

  finish(): void {
    this.recorder.finish();
    this.save(true, true);
  }

  private save(complete: boolean, mayClose: boolean): void {
    const { about, pieces, solved, runTicks } = this;
    const { ticks } = this.recorder;
    if (!solved && (!this.hasMoved || ticks < SHORTEST_TICKS)) return;
    const bytes = pieces.reduce((sum, piece) => sum + piece.length, 0);
    void saveRecording(
      { ...about, ticks, solved, complete, runTicks, bytes, pieces: pieces.length },
      [...pieces],
      mayClose,
    );
  }
}
