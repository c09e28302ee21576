import { TICK_RATE } from '@throughline/sim';
import { activePlayer } from '../network/halls.ts';

/** A minute of play in each chamber. */
const TICKS = 60 * TICK_RATE;

/** Microseconds for a step in each of the level `files`. The first of two rounds is for the compiler. */
export function* stepTimes({ sim: { loadLevel, startState, step } }, files) {
  const players = [1, 2].map(activePlayer);
  const ticks = Array.from({ length: TICKS }, () => players.map((play) => play()));
  const times = [];
  for (const file of [...files, ...files]) {
    const level = loadLevel(file);
    let state = startState(level, [0, 1]);
    const start = performance.now();
    for (const inputs of ticks) state = step(level, state, inputs);
    yield times.push((1000 * (performance.now() - start)) / TICKS);
  }
  return times.slice(files.length);
}
