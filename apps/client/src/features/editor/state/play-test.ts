import { signal } from '@preact/signals';
import type { Playable, Score } from '@throughline/campaign';
import type { TickInputs } from '@throughline/netcode';
import { type Input, type Level, playedTextOf, type Solution, type State } from '@throughline/sim';
import type { Controls } from '../../../engine/input/controls.ts';
import { EditError } from '../../../session/levels/level-doc.ts';
import { Solo } from '../../../session/local/solo.ts';
import { keptOf, scoreOfSolution, solutionFrom } from '../model/solution.ts';
import type { EditorState } from './editor-state.ts';

export const DRAFT = 'draft';

export const draftOf = (level: Level, players = 2): Playable => ({ id: DRAFT, level, players });

/** A solve, as it was recorded, or why it could not be. */
export type Outcome = { readonly solution: Solution; readonly score: Score } | { readonly refusal: string };

/** Plays the editor's level. A solve becomes its solution, unless it has one that works. */
export class PlayTest extends Solo {
  /** Null until the first solve. */
  readonly outcome = signal<Outcome | null>(null);
  /** By tick since the start, then by seat. */
  private readonly kept: Input[][] = [];

  constructor(
    private readonly draft: Playable,
    controls: Controls,
    onEnter: (playing: Playable) => void,
    private readonly editor: EditorState,
  ) {
    super(draft, controls, onEnter);
  }

  protected override onStep(previous: State, tickInputs: TickInputs): void {
    super.onStep(previous, tickInputs);
    const { state, kept } = this;
    const tick = previous.tick - state.startTick;
    if (this.playing !== this.draft || tick < 0) return;
    if (previous.solvedTick !== null && state.solvedTick !== null) return;
    // A restart or a rewind plays over what came after it.
    kept.length = tick;
    kept.push(
      state.robots.map(({ seat }) => keptOf(tickInputs.inputs[seat] ?? null, seat, previous, kept.at(-1)?.[seat])),
    );
    if (state.solvedTick !== null) void this.record();
  }

  private async record(): Promise<void> {
    this.outcome.value = await recordSolve(this.editor, this.draft.level, this.kept);
  }
}

/** Makes a solve the level's solution, unless it has one that works. `kept` is by tick since the start, then by seat. */
export async function recordSolve(editor: EditorState, level: Level, kept: readonly Input[][]): Promise<Outcome> {
  const doc = editor.doc.peek();
  editor.lastSolve.value = { played: playedTextOf(level.file), ticks: [...kept] };
  try {
    const solution = solutionFrom(kept);
    const score = await scoreOfSolution(level, solution);
    if (score === null) throw new EditError('This run did not play back the same, so it is not recorded.');
    const robots = editor.robots.peek() ?? doc.solution?.players.length;
    const hasOne =
      doc.solution && doc.solution.players.length === robots && (await scoreOfSolution(level, doc.solution)) !== null;
    // By now the maker may be back in the editor, and even on another level.
    if (!hasOne && editor.doc.peek() === doc) editor.edit((old) => ({ ...old, solution }));
    return { solution, score };
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    return { refusal: error.message };
  }
}
