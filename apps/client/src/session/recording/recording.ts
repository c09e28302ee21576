import { isChamber, type Playable, scoreOf } from '@throughline/campaign';
import type { TickInputs } from '@throughline/netcode';
import { Recorder } from '@throughline/replay';
import { type State, step, TICK_RATE } from '@throughline/sim';
import { REWIND_TICKS } from '../local/echo-timeline.ts';
import type { StoredReplay } from './retention.ts';
import { deleteReplay, saveRecording } from './store.ts';

/** Ticks. A game that is given up sooner is not worth a line in the list. */
const SHORTEST_TICKS = 3 * TICK_RATE;

/** The end of a block, to which a recording can go back. */
interface Bookmark {
  readonly state: State;
  readonly pieces: number;
  readonly restore: () => void;
  /** The ticks from there to the next bookmark. */
  readonly inputLog: TickInputs[];
}

/** One local game on its way into this browser's store, a block at a time. */
export class Recording {
  private readonly pieces: Uint8Array[] = [];
  private readonly recorder: Recorder;
  private about: Pick<StoredReplay, 'id' | 'name' | 'chamber' | 'layout' | 'players' | 'date'>;
  private readonly firstTick: number;
  /** Oldest first, for as far back as a game can be rewound. */
  private readonly bookmarks: Bookmark[] = [];
  private state: State;
  private isSaved = false;
  private hasMoved = false;
  private solved = false;
  private runTicks: number | null = null;

  constructor(
    id: string,
    private readonly playing: Playable,
    people: number,
    state: State,
    opening?: TickInputs,
  ) {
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
    this.recorder = new Recorder(playing.level, state, info, (bytes) => this.pieces.push(bytes), { opening });
    this.state = state;
    this.addBookmark();
  }

  add(tickInputs: TickInputs, state: State): void {
    const written = this.pieces.length;
    this.recorder.record(tickInputs, state);
    this.state = state;
    this.bookmarks.at(-1)?.inputLog.push(tickInputs);
    this.hasMoved ||= tickInputs.inputs.some((input) => input && (input.moveX || input.pressed || input.order));
    const score = scoreOf(state);
    this.solved ||= score !== null;
    // A run that began before the recording could not be raced.
    if (score && state.startTick >= this.firstTick - 1)
      this.runTicks = Math.min(score.ticks, this.runTicks ?? Infinity);
    if (this.pieces.length === written) return;
    this.addBookmark();
    this.save(false, false);
  }

  /** Takes back the ticks after `tick`, and goes on as the replay `id`. */
  rewind(tick: number, id: string): void {
    const { bookmarks } = this;
    bookmarks.length =
      1 +
      Math.max(
        0,
        bookmarks.findLastIndex(({ state }) => state.tick <= tick),
      );
    const { state, pieces, restore, inputLog } = bookmarks.at(-1) as Bookmark;
    restore();
    const [oldId, wasSaved] = [this.about.id, this.isSaved];
    [this.pieces.length, this.state, this.about, this.isSaved] = [pieces, state, { ...this.about, id }, false];
    if (state.tick > this.firstTick) this.save(false, false);
    if (wasSaved) void deleteReplay(oldId);
    for (const tickInputs of inputLog.splice(0).slice(0, Math.max(0, tick - state.tick)))
      this.add(tickInputs, step(this.playing.level, this.state, tickInputs.inputs, tickInputs.commands));
  }

  /** Saves every tick so far, in case the page never runs again. */
  flush(): void {
    if (this.recorder.ticks === 0) return;
    this.recorder.flush();
    this.addBookmark();
    this.save(false, true);
  }

  finish(): void {
    this.recorder.finish();
    this.save(true, true);
  }

  private addBookmark(): void {
    const { bookmarks, state } = this;
    bookmarks.push({ state, pieces: this.pieces.length, restore: this.recorder.bookmark(), inputLog: [] });
    while ((bookmarks[1]?.state.tick ?? Infinity) < state.tick - 2 * REWIND_TICKS) bookmarks.shift();
  }

  private save(complete: boolean, mayClose: boolean): void {
    const { about, pieces, solved, runTicks } = this;
    const { ticks } = this.recorder;
    if (!solved && (!this.hasMoved || ticks < SHORTEST_TICKS)) return;
    const bytes = pieces.reduce((sum, piece) => sum + piece.length, 0);
    const entry = { ...about, ticks, solved, complete, runTicks, bytes, pieces: pieces.length };
    this.isSaved = true;
    void saveRecording(entry, [...pieces], mayClose);
  }
}
