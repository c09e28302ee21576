import { isNear, type Wall } from '../level/wall.ts';
import type { Box } from '../maths/box.ts';
import { CutWalls } from '../portals/cut.ts';
import type { OpenPortal } from '../portals/portal.ts';
import { admits, straddles } from '../portals/straddle.ts';
import type { World } from '../world.ts';
import type { Body } from './body.ts';

/** A body for the length of one substep: where it is, and which portals it is in. */
export interface Mover {
  readonly body: Body;
  /** The portals that it fits through. The others are solid wall to it. */
  readonly portals: readonly OpenPortal[];
  readonly walls: CutWalls;
  /** The portals that it is part-way into. */
  readonly straddled: readonly OpenPortal[];
}

export function moverOf(world: World, body: Body): Mover {
  const fitsAll = world.open.every((portal) => admits(portal, body));
  const portals = fitsAll ? world.open : world.open.filter((portal) => admits(portal, body));
  const walls = fitsAll ? world.walls : new CutWalls(world.level.faces, portals);
  return { body, portals, walls, straddled: portals.filter((portal) => straddles(body, portal)) };
}

export function wallsNear(world: World, mover: Mover, box: Box): Wall[] {
  const walls = mover.walls.near(box);
  for (const barrier of world.barriers) if (isNear(barrier, box)) walls.push(barrier);
  return walls;
}
