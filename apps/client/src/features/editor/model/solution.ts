// A level's recorded solution: making one from a play-test, and finding out whether it still works.

import { type Score, scoreOf } from '@throughline/campaign';
import {
  checkSolution,
  IDLE,
  type Input,
  inputsFileOf,
  type Level,
  RULES_VERSION,
  robotAt,
  type Solution,
  type State,
  solutionStates,
} from '@throughline/sim';
import { EditError } from '../../../session/levels/level-doc.ts';

/** Ticks between two records of an aim that has no effect: enough for a viewer to see where a robot looks. */
const IDLE_AIM_TICKS = 30;

/** Milliseconds of play between two chances for the page to draw. */
const SLICE_MS = 8;

/**
 * What a solution keeps of a seat's input, given what it kept a tick before. A pointer moves on most ticks, so an aim is
 * followed exactly only while it matters.
 */
export function keptOf(input: Input | null, seat: number, state: State, before: Input = IDLE): Input {
  const robot = robotAt(state, seat);
  if (input === null) return { ...IDLE, aim: robot?.hold?.aim ?? before.aim };
  const keepsAim = robot?.hold || input.pressed !== 0 || (state.tick - state.startTick) % IDLE_AIM_TICKS === 0;
  return keepsAim ? input : { ...input, aim: before.aim };
}

/** From each tick's kept inputs, by seat. Throws an `EditError` if a level can't hold that much. */
export function solutionFrom(ticks: readonly (readonly Input[])[]): Solution {
  const seats = (ticks[0] ?? []).map((_, seat) => ticks.map((inputs) => inputs[seat] as Input));
  const solution = { ...inputsFileOf(seats), rules: RULES_VERSION };
  const [problem] = checkSolution(solution);
  if (problem) throw new EditError(`This run is too long to record: a solution ${problem.cause}.`);
  return solution;
}

/** Plays a solution in the background. Null if it fails, or once `signal` aborts. */
export async function scoreOfSolution(level: Level, solution: Solution, signal?: AbortSignal): Promise<Score | null> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const state of solutionStates(level, solution)) {
    if (state.solvedTick !== null) return scoreOf(state);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resume) => setTimeout(resume));
    if (signal?.aborted) break;
    sliceEnd = performance.now() + SLICE_MS;
  }
  return null;
}
