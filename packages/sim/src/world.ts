import { kindOf } from './elements/registry.ts';
import { layoutOf } from './model/layout.ts';
import type { Level } from './model/level.ts';
import { solidsOf } from './model/solids.ts';
import type { State } from './model/state.ts';
import { tweaked } from './model/tweaks.ts';
import type { World } from './model/world.ts';

export function worldOf(original: Level, state: State): World {
  const level = tweaked(original, state.tweaks);
  const { portals, open, walls, cache } = layoutOf(level, state, kindOf);
  const { barriers, bridges } = solidsOf(level, state.statuses, kindOf, cache);
  return {
    level,
    state,
    kindOf,
    portals,
    open,
    walls,
    cache,
    barriers,
    bridges,
    aloft: [],
    trail: [],
    pushes: [],
    loads: [],
  };
}
