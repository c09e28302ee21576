import type { Level } from '@throughline/sim';
import { type Random, seededRandom } from '../random.ts';
import { Effort } from './effort.ts';
import { Flights } from './flights.ts';
import { Floors } from './floors.ts';
import { Sight } from './sight.ts';
import { type FindSpot, spotFinder, type Target, targetsOf } from './targets.ts';

/** What all the parts of one search share. */
export interface SearchContext {
  readonly level: Level;
  readonly random: Random;
  readonly effort: Effort;
  readonly targets: readonly Target[];
  readonly findSpot: FindSpot;
  readonly sight: Sight;
  readonly floors: Floors;
  readonly flights: Flights;
}

export function searchContextOf(level: Level, seed: number): SearchContext {
  const [effort, targets] = [new Effort(), targetsOf(level)];
  return {
    level,
    random: seededRandom(seed),
    effort,
    targets,
    findSpot: spotFinder(targets),
    sight: new Sight(targets, effort),
    floors: new Floors(level),
    flights: new Flights(level, effort),
  };
}
