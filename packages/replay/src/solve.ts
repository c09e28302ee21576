import type { TickInputs } from '@throughline/netcode';
import { type Level, startState, step, TICK_RATE } from '@throughline/sim';
import type { Attempt } from './attempt.ts';
import type { MatchInfo } from './notes.ts';
import { Recorder } from './recorder.ts';

/** Ticks recorded after the solve, so that the replay doesn't stop in mid-leap. Nobody steers in them. */
const AFTER_SOLVE_TICKS = 1.5 * TICK_RATE;

const NO_INPUTS: TickInputs = { inputs: [], commands: [] };

/** An attempt that reached the exit when it was simulated. */
export interface Solve {
  readonly ticks: number;
  readonly portals: number;
  /** The seats of the robots that it took. */
  readonly seats: readonly number[];
  /** The pieces of a new replay, of that attempt alone. It has nobody's name, and nothing of the file that it came from. */
  readonly replay: readonly Uint8Array[];
}

/**
 * Plays an attempt from a level's own first state, and returns null unless every robot reaches the exit. The robots may
 * coast there for up to `spareTicks` after the last input.
 */
export function playAttempt(
  level: Level,
  attempt: Attempt,
  info: MatchInfo,
  stepper: typeof step = step,
  spareTicks = 0,
): Solve | null {
  const [opening = NO_INPUTS, ...log] = attempt.log;
  let state = stepper(level, startState(level, attempt.seats, attempt.tick), opening.inputs, opening.commands);
  const replay: Uint8Array[] = [];
  // A recording can't be changed, so a name in it could not be hidden later.
  const unsigned = { ...level, file: { ...level.file, author: undefined } };
  const recorder = new Recorder(unsigned, state, info, (bytes) => replay.push(bytes), { opening });
  const play = (tickInputs: TickInputs): void => {
    state = stepper(level, state, tickInputs.inputs, tickInputs.commands);
    recorder.record(tickInputs, state);
  };
  for (let index = 0; state.solvedTick === null && index < log.length + spareTicks; index++)
    play(log[index] ?? NO_INPUTS);
  const { startTick, solvedTick, shots, robots } = state;
  if (solvedTick === null || robots.some(({ isAway }) => isAway)) return null;
  for (let tick = 0; tick < AFTER_SOLVE_TICKS; tick++) play(NO_INPUTS);
  recorder.finish();
  return { ticks: solvedTick - startTick, portals: shots, seats: robots.map(({ seat }) => seat), replay };
}
