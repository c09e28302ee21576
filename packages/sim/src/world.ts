import { kindOf } from './elements/registry.ts';
import type { ElementStatus } from './model/element.ts';
import { layoutOf, wallsOf } from './model/layout.ts';
import type { Level } from './model/level.ts';
import type { State } from './model/state.ts';
import { tweaked } from './model/tweaks.ts';
import type { World } from './model/world.ts';

type Solids = Pick<World, 'level' | 'barriers' | 'bridges'>;

/**
 * Most ticks change no status and keep the same list, so elements' walls are cached by it. The cache can't alter a
 * result.
 */
const solids = new WeakMap<readonly ElementStatus[], Solids>();

function solidsOf(level: Level, statuses: readonly ElementStatus[]): Solids {
  const known = solids.get(statuses);
  if (known?.level === level) return known;
  const made = {
    level,
    barriers: wallsOf('barriers', level, statuses, kindOf),
    bridges: wallsOf('bridges', level, statuses, kindOf),
  };
  solids.set(statuses, made);
  return made;
}

export function worldOf(original: Level, state: State): World {
  const level = tweaked(original, state.tweaks);
  const { portals, open, walls } = layoutOf(level, state, kindOf);
  const { barriers, bridges } = solidsOf(level, state.statuses);
  return { level, state, kindOf, portals, open, walls, barriers, bridges, aloft: [], trail: [], pushes: [], loads: [] };
}
