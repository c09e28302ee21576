import { inputsFileOf, playScript, scriptsOf, startState, step } from '@throughline/sim';
import { expect } from 'vitest';
import { jittered } from '../jitter.ts';
import { describeLoneRoute, exploreAlone } from '../lone/index.ts';
import { playSolution } from '../play.ts';

export function expectSolved(chamber, options = {}, message = chamber.id) {
  const run = playSolution(chamber, options);
  expect(run.stuck, message).toEqual([]);
  expect(
    run.events.filter(({ type }) => type === 'escape'),
    message,
  ).toEqual([]);
  return run;
}

export function expectSolvedWithJitter(chamber, runs) {
  for (let seed = 1; seed <= runs; seed++) expectSolved(jittered(chamber, seed), {}, `with the jitter of seed ${seed}`);
}

export function expectNoLoneRoute({ level }, searchBudget) {
  const { route, escapes } = exploreAlone(level, searchBudget);
  expect({ steps: route && describeLoneRoute(level, route), escapes }, `with seed ${searchBudget.seed}`).toEqual({
    steps: null,
    escapes: 0,
  });
}

/** Whether the lone player finds a route, and it solves the level when it is played again from an inputs file. */
export function isSolvedAlone(level, searchBudget) {
  const { route } = exploreAlone(level, searchBudget);
  if (route === null) return false;
  const player = playScript(scriptsOf(inputsFileOf([route.inputs]))[0]);
  let state = startState(level, [route.seat]);
  while (state.tick < route.inputs.length) state = step(level, state, Array(route.seat + 1).fill(player.next().value));
  expect(state.solvedTick, 'the tick at which its route solves the level').toBe(route.inputs.length);
  return true;
}
