// Changes to the level during play. A sandbox's tools make them, and so does a pickup.

import type { Gun, Tweaks } from '../level/settings.ts';
import { MAX_SEATS } from '../limits.ts';
import { wake } from '../model/body.ts';
import { gunOf } from '../model/layout.ts';
import type { Level } from '../model/level.ts';
import { tweaked } from '../model/tweaks.ts';
import type { World } from '../model/world.ts';
import { refreshPortals } from '../motion/eject.ts';

export function tweak(world: World, changes: Tweaks): void {
  const { state } = world;
  state.tweaks = { ...state.tweaks, ...changes };
  Object.assign(world, { level: tweaked(world.level, state.tweaks) });
  refreshPortals(world);
  state.bodies.forEach(wake);
}

/** The gun of every seat, with one of them replaced. */
export const gunsWith = (level: Level, seat: number, gun: Gun): Gun[] =>
  Array.from({ length: MAX_SEATS }, (_, other) => (other === seat ? gun : gunOf(level, other)));
