import { loadLevel } from '@throughline/sim';
import type { Playable } from '../chamber.ts';
import fairground from './fairground.json' with { type: 'json' };
import flingRange from './fling-range.json' with { type: 'json' };
import hallOfDoors from './hall-of-doors.json' with { type: 'json' };
import orrery from './orrery.json' with { type: 'json' };
import playground from './playground.json' with { type: 'json' };

/** Large levels with no exit, where players have tools. The first is where a newcomer starts. */
export const SANDBOXES: readonly Playable[] = [
  { id: 'playground', level: loadLevel(playground) },
  { id: 'fling-range', level: loadLevel(flingRange) },
  { id: 'hall-of-doors', level: loadLevel(hallOfDoors) },
  { id: 'fairground', level: loadLevel(fairground) },
  { id: 'orrery', level: loadLevel(orrery) },
];
