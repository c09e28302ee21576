import { startState } from './commands.ts';
import { playScript } from './inputs-file/play.ts';
import { scriptsOf, tickOf } from './inputs-file/read.ts';
import type { Solution } from './inputs-file/solution.ts';
import type { Level } from './model/level.ts';
import type { State } from './model/state.ts';
import type { Input } from './player/input.ts';
import { RULES_VERSION } from './rules-version.ts';
import { step } from './step.ts';
import { TICK_RATE } from './time.ts';

/** Ticks for which a solution plays on after its last step, which may begin a long walk or a fall. */
const RUN_ON_TICKS = 10 * TICK_RATE;

/** Yields every seat's input for each tick of a solution. */
export function* solutionInputs(solution: Solution): Generator<Input[], void> {
  const seats = scriptsOf(solution).map(playScript);
  const last = Math.max(0, ...solution.players.flatMap(({ steps }) => steps.slice(-1).map(tickOf)));
  for (let tick = 0; tick < last + RUN_ON_TICKS; tick++) yield seats.map((seat) => seat.next().value);
}

/** Yields each state of a level under a solution, until it is solved or the solution runs out. */
export function* solutionStates(level: Level, solution: Solution): Generator<State, void> {
  let state = startState(level, [...solution.players.keys()]);
  for (const inputs of solutionInputs(solution)) {
    state = step(level, state, inputs);
    yield state;
    if (state.solvedTick !== null) return;
  }
}

/** A sentence for a solution that has been played, and did not solve its level. */
export function describeFailure({ rules = RULES_VERSION }: Solution): string {
  return rules === RULES_VERSION
    ? 'The recorded solution does not solve the level as it is now.'
    : `The recorded solution does not solve the level: it was made under rules version ${rules}, and this is version ${RULES_VERSION}.`;
}
