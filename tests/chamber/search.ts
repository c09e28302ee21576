// `npm run chamber -- ID --search`: what players would find in a chamber that its author did not mean them to.

import { playersOf } from '../../packages/campaign/src/chamber.ts';
import { findDeadEnds } from '../../packages/campaign/src/lone/dead-ends.ts';
import { describeLoneRoute, exploreAlone } from '../../packages/campaign/src/lone/index.ts';
import { findSkip } from '../../packages/campaign/src/lone/skips.ts';
import { pointOf } from './describe.ts';

const report = (words, steps = []) => console.log(`  ${[words, ...steps].join('\n      ')}`);

/** Each search prints what it finds, and returns whether the chamber passes. */
const SEARCHES = {
  alone(chamber, budget) {
    const { route, ticks } = exploreAlone(chamber.level, budget);
    const isSolo = playersOf(chamber) === 1;
    if (route === null) report('alone: no route found');
    else {
      const words = `${isSolo ? '' : 'FAILS '}alone: seat ${route.seat} gets out, found after ${ticks} ticks`;
      report(words, describeLoneRoute(chamber.level, route));
    }
    return isSolo || route === null;
  },
  skips(chamber, budget) {
    const { keyElements = [] } = chamber;
    if (keyElements.length === 0) report('skips: it names no keyElements');
    return keyElements
      .map((id) => {
        const steps = findSkip(chamber, id, budget);
        report(steps ? `FAILS skips: it can be finished without ${id}` : `skips: none found for ${id}`, steps ?? []);
        return steps;
      })
      .every((steps) => steps === null);
  },
  'dead-ends'(chamber, budget) {
    const deadEnds = findDeadEnds(chamber, budget);
    if (deadEnds.length === 0) report('dead-ends: none found');
    for (const { thing, at, steps } of deadEnds) {
      const where = at ? `from ${pointOf(at)}` : 'once it is destroyed';
      report(`FAILS dead-ends: found no way to get ${thing} back ${where}, after these steps and a respawn`, steps);
    }
    return deadEnds.length === 0;
  },
};

export function search(chamber, only, budget) {
  if (only !== undefined && !(only in SEARCHES)) throw new Error(`--only takes ${Object.keys(SEARCHES).join(', ')}.`);
  if (!Object.values(budget).every(Number.isInteger)) throw new Error('--ticks and --seed take whole numbers.');
  console.log(`${chamber.id}: ${budget.ticks} ticks for each search, with seed ${budget.seed}`);
  return (only ? [only] : Object.keys(SEARCHES)).map((name) => SEARCHES[name](chamber, budget)).every(Boolean);
}
