import type { ElementStatus } from './element.ts';
import { wallsOf } from './layout.ts';
import type { Level } from './level.ts';
import type { KindOf, World } from './world.ts';

type Solids = Pick<World, 'level' | 'barriers' | 'bridges'>;

/**
 * Most ticks change no status and keep the same list, so elements' walls are cached by it. The cache can't alter a
 * result.
 */
const cache = new WeakMap<readonly ElementStatus[], Solids>();

export function solidsOf(level: Level, statuses: readonly ElementStatus[], kindOf: KindOf): Solids {
  const known = cache.get(statuses);
  if (known?.level === level) return known;
  const made = {
    level,
    barriers: wallsOf('barriers', level, statuses, kindOf),
    bridges: wallsOf('bridges', level, statuses, kindOf),
  };
  cache.set(statuses, made);
  return made;
}
