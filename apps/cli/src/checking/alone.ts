import { describeLoneRoute, exploreAlone, type SearchBudget } from '@throughline/campaign/lone';
import { inputsFileOf, type Level } from '@throughline/sim';
import type { LoneVerdict } from './levels.ts';

export { LONE_TICKS } from '@throughline/campaign/lone';

export function searchAlone(level: Level, budget: SearchBudget): LoneVerdict {
  const { route } = exploreAlone(level, budget);
  if (route === null) return null;
  const { seat, inputs } = route;
  return {
    inputs: { ...inputsFileOf([inputs]), ...(seat > 0 && { firstSeat: seat }) },
    steps: describeLoneRoute(level, route),
  };
}
