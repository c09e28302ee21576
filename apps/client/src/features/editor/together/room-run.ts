import { signal } from '@preact/signals';
import type { Score } from '@throughline/campaign';
import { readServerMessage, type TickInputs } from '@throughline/netcode';
import { type Input, type Level, LIMITS, type State, startState, step, TICK_RATE } from '@throughline/sim';
import type { OnlineSeat } from '../../../session/online/online-seat.ts';
import { keptOf } from '../model/solution.ts';
import type { EditorState } from '../state/editor-state.ts';
import { type Outcome, recordSolve } from '../state/play-test.ts';

/** Ticks played between two chances for the page to draw. */
const SLICE_TICKS = 60;

const MAX_TICKS = LIMITS.solutionSeconds * TICK_RATE;

/** One play-test in a room. A solve is recorded as it is alone, by the host's page, and reaches the others as an edit. */
export class RoomRun {
  /** Null until the first solve. */
  readonly outcome = signal<Outcome | null>(null);
  /** By the tick that they were played on. */
  private readonly inputs = new Map<number, TickInputs['inputs']>();
  private solvedTick: number | null = null;

  constructor(
    readonly seat: OnlineSeat,
    private readonly editor: EditorState,
  ) {}

  get score(): Score | null {
    return this.seat.score;
  }

  /** Takes a message of the tick stream. */
  receive(bytes: Uint8Array): void {
    const message = readServerMessage(bytes);
    if (message?.type !== 'ticks') return;
    for (const [index, { inputs }] of message.tickInputs.entries()) {
      const tick = message.tick - message.tickInputs.length + index;
      this.inputs.set(tick, inputs);
      this.inputs.delete(tick - MAX_TICKS);
    }
  }

  update(): void {
    const { replica, isInCharge } = this.seat.room;
    if (replica.prediction === null || replica.prediction.confirmed.solvedTick === this.solvedTick) return;
    const { level, confirmed } = replica.prediction;
    this.solvedTick = confirmed.solvedTick;
    this.outcome.value = null;
    if (isInCharge && this.solvedTick !== null) void this.record(level, confirmed, this.solvedTick);
  }

  /** What a solution keeps of an input depends on the state, so the run is played again. */
  private async record(level: Level, { startTick, robots }: State, solvedTick: number): Promise<void> {
    const seats = robots.map(({ seat }) => seat);
    const kept: Input[][] = [];
    let state = startState(level, [...seats.keys()]);
    while (state.solvedTick === null && kept.length <= Math.min(solvedTick - startTick, MAX_TICKS)) {
      const played = this.inputs.get(startTick + kept.length);
      const inputs = seats.map((seat, index) => keptOf(played?.[seat] ?? null, index, state, kept.at(-1)?.[index]));
      state = step(level, state, inputs);
      if (kept.push(inputs) % SLICE_TICKS === 0) await new Promise((resume) => setTimeout(resume));
    }
    const outcome = await recordSolve(this.editor, level, kept);
    const { notice } = this.seat.talk;
    this.outcome.value = outcome;
    if ('refusal' in outcome) notice.value = { text: outcome.refusal };
    else if (outcome.solution === this.editor.doc.value.solution) notice.value = { text: 'Solution recorded.' };
  }
}
