import type { Playable } from '@throughline/campaign';
import type { TickInputs } from '@throughline/netcode';
import { type State, TICK_RATE } from '@throughline/sim';
import { randomToken } from '../../lib/random-token.ts';
import { LOCAL } from './paths.ts';
import type { Recording } from './recording.ts';

/** Ticks recorded after the solving, for the confetti. */
const AFTER_SOLVE_TICKS = 2 * TICK_RATE;

/** Ticks in one recording, at most, which bounds its memory. A longer game carries on in another. */
const LONGEST_TICKS = 60 * 60 * TICK_RATE;

const newId = (): string => `${LOCAL}${randomToken()}`;

/** Decides when a local game's recordings begin and end. Their code loads later, and the first ticks queue for it. */
export class LocalRecorder {
  /** The id of the latest recording. */
  id: string | null = null;
  private running: { readonly recording: Promise<Recording | null>; readonly firstTick: number } | null = null;

  /** `people` is how many play at this machine, and `tickInputs` led from `previous` to `state`. */
  record(playing: Playable, people: number, previous: State, tickInputs: TickInputs, state: State): void {
    if (this.running === null) {
      if (previous.solvedTick === null) this.start(playing, people, previous);
      else if (state.solvedTick === null) this.start(playing, people, state, tickInputs);
    }
    if (this.running === null || this.running.firstTick === state.tick) return;
    void this.running.recording.then((recording) => recording?.add(tickInputs, state));
    const lastTick = Math.min(
      (state.solvedTick ?? Infinity) + AFTER_SOLVE_TICKS,
      this.running.firstTick + LONGEST_TICKS,
    );
    if (state.tick >= lastTick) this.stop();
  }

  /** Takes back what was recorded after `tick`. A stored replay only grows, so the recording goes on under a new id. */
  rewind(tick: number): void {
    if (this.running === null) return;
    const id = newId();
    this.id = id;
    void this.running.recording.then((recording) => recording?.rewind(tick, id));
    if (tick < this.running.firstTick) this.stop();
  }

  readonly stop = (): void => {
    void this.running?.recording.then((recording) => recording?.finish());
    this.running = null;
    removeEventListener('pagehide', this.stop);
    removeEventListener('visibilitychange', this.flush);
  };

  /** After a solve, the next recording starts with the restart's tick as its `opening`, and so shows none of that solve. */
  private start(playing: Playable, people: number, first: State, opening?: TickInputs): void {
    const id = newId();
    const recording = import('./recording.ts').then(
      ({ Recording }) => new Recording(id, playing, people, first, opening),
      // Play goes on unrecorded.
      () => null,
    );
    [this.id, this.running] = [id, { recording, firstTick: first.tick }];
    addEventListener('pagehide', this.stop);
    addEventListener('visibilitychange', this.flush);
  }

  /** A phone closes a hidden page with no further event. */
  private readonly flush = (): void => {
    if (document.hidden) void this.running?.recording.then((recording) => recording?.flush());
  };
}
