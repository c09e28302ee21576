import { recordSolve } from '@throughline/replay';
import { type Input, type Level, playedTextOf, solutionInputs } from '@throughline/sim';
import type { EditorState } from '../state/editor-state.ts';

/** Milliseconds of play between two chances for the page to draw. */
const SLICE_MS = 8;

/** Inputs that solve the level as it is now. */
export interface KnownSolve {
  readonly robots: number;
  /** By tick, then by seat. */
  inputs(): Iterable<readonly Input[]>;
}

/** The recorded solution if it works, and then the last play-test's solve, which may have been too long to record. */
export function solvesOf({ doc, verdict, lastSolve }: EditorState): KnownSolve[] {
  const [{ solution }, last] = [doc.value, lastSolve.value];
  const solves: KnownSolve[] = [];
  if (solution && typeof verdict.value === 'object')
    solves.push({ robots: solution.players.length, inputs: () => solutionInputs(solution) });
  if (last?.played === playedTextOf(doc.value))
    solves.push({ robots: last.ticks[0]?.length ?? 0, inputs: () => last.ticks });
  return solves;
}

/** A replay of the solve, in base64. */
export async function proofOf(level: Level, { robots, inputs }: KnownSolve): Promise<string> {
  const recording = recordSolve(level, robots, inputs(), new Date().toISOString());
  let played = recording.next();
  while (!played.done) {
    await new Promise((resume) => setTimeout(resume));
    for (const end = performance.now() + SLICE_MS; !played.done && performance.now() < end; ) played = recording.next();
  }
  if (played.value === null) throw new Error('Your solve did not play back the same. Solve the level again.');
  return btoa(played.value.flatMap((piece) => Array.from(piece, (byte) => String.fromCharCode(byte))).join(''));
}
