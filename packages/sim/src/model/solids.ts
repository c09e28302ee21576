import type { ElementStatus } from './element.ts';
import { wallsOf } from './layout.ts';
import type { Level } from './level.ts';
import type { Solids, StatusCache } from './status-cache.ts';
import type { KindOf } from './world.ts';

export function solidsOf(level: Level, statuses: readonly ElementStatus[], kindOf: KindOf, cache: StatusCache): Solids {
  if (cache.solids?.statuses !== statuses) {
    const barriers = wallsOf('barriers', level, statuses, kindOf);
    cache.solids = { statuses, barriers, bridges: wallsOf('bridges', level, statuses, kindOf) };
  }
  return cache.solids;
}
