import { type Input, type Level, startState, step } from '@throughline/sim';
import { Recorder } from './recorder.ts';

/**
 * Plays each tick's inputs, by seat, from a level's start, and yields after every tick so that a page can draw meanwhile.
 * It returns the pieces of a replay that proves the level, or null if the inputs don't solve it.
 */
export function* recordSolve(
  level: Level,
  robots: number,
  ticks: Iterable<readonly Input[]>,
  date: string,
): Generator<void, Uint8Array[] | null> {
  const pieces: Uint8Array[] = [];
  let state = startState(level, [...Array(robots).keys()]);
  const recorder = new Recorder(level, state, { date, chamber: null }, (bytes) => pieces.push(bytes));
  for (const inputs of ticks) {
    state = step(level, state, inputs);
    recorder.record({ inputs, commands: [] }, state);
    if (state.solvedTick !== null) {
      recorder.finish();
      return pieces;
    }
    yield;
  }
  return null;
}
