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
