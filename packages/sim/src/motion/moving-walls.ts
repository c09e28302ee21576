// Platforms that can have a portal on them move during a tick, so each substep has its own walls and portals.

import { outerRadius } from '../bodies/outline.ts';
import { isNear, type Wall, wallAfter } from '../level/wall.ts';
import { type Box, boxAround, overlaps } from '../maths/box.ts';
import { length } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import { copyWorld, type World } from '../model/world.ts';
import { driftOf, platformDepthOf, portalAfter } from '../portals/moving.ts';
import { TICK_SECONDS } from '../time.ts';
import { spend } from '../work.ts';

/** The world with its walls and portals where they are `seconds` into the tick. It shares everything else. */
export function worldAfter(world: World, seconds: number): World {
  if (seconds === 0 || world.level.portalPlatforms.length === 0) return world;
  spend(4 * (world.open.length + world.barriers.length + world.bridges.length));
  const later = copyWorld(world);
  later.open = world.open.map((portal) => portalAfter(portal, seconds));
  later.barriers = world.barriers.map((wall) => wallAfter(wall, seconds));
  later.bridges = world.bridges.map((wall) => wallAfter(wall, seconds));
  return later;
}

/** What the moving walls and portals near a body ask of its substeps. */
interface Surroundings {
  /** The most m/s at which a wall can close on the body, or on its clone, while it is at rest. */
  readonly wallSpeed: number;
  /** Metres of platform behind the shallowest portal. A body that goes further in one substep could hit what lies behind. */
  readonly thinnest: number;
}

const STILL: Surroundings = { wallSpeed: 0, thinnest: Infinity };

/** Metres beyond a body's own reach in a tick within which a platform matters: more than it moves, or knocks a body. */
const NEAR = 1;

export function surroundingsOf({ level, barriers, bridges, open }: World, body: Body): Surroundings {
  if (level.portalPlatforms.length === 0) return STILL;
  const box = boxAround(body.position, body.position, outerRadius(body) + length(body.velocity) * TICK_SECONDS + NEAR);
  spend(barriers.length + bridges.length + open.length);
  const direct = Math.max(fastestIn(box, barriers), fastestIn(box, bridges));
  let beyond = 0;
  let thinnest = Infinity;
  for (const portal of open) {
    if (!overlaps(boxAround(portal.at, portal.at, portal.halfWidth), box)) continue;
    beyond = Math.max(beyond, length(driftOf(portal.link)) / portal.link.scale);
    thinnest = Math.min(thinnest, platformDepthOf(portal));
  }
  return { wallSpeed: Math.max(direct, beyond), thinnest };
}

function fastestIn(box: Box, walls: readonly Wall[]): number {
  let speed = 0;
  for (const wall of walls) if (wall.velocity && isNear(wall, box)) speed = Math.max(speed, length(wall.velocity));
  return speed;
}
