import { admits, straddledBy } from '../bodies/straddle.ts';
import { veilSidesNear } from '../bodies/veils.ts';
import { comesNear, isNear, type Wall } from '../level/wall.ts';
import type { Box } from '../maths/box.ts';
import type { Body } from '../model/body.ts';
import type { World } from '../model/world.ts';
import { CutWalls } from '../portals/cut.ts';
import { type OpenPortal, partnerId } from '../portals/portal.ts';
import { spend } from '../work.ts';

/** A body for the length of one substep: where it is, and which portals it is in. */
export interface MovingBody {
  readonly body: Body;
  /** The portals that it fits through. The others are solid wall to it. */
  readonly portals: readonly OpenPortal[];
  /** The level as it meets it, and as its clones do. */
  readonly walls: CutWalls;
  readonly cloneWalls: CutWalls;
  /** The portals that it is part-way into. */
  readonly straddled: readonly OpenPortal[];
}

export function movingBodyOf(world: World, body: Body): MovingBody {
  const { open, walls } = world;
  for (const portal of open) if (!admits(portal, body)) return withOwnWalls(world, body);
  const straddled = straddledBy(open, body);
  if (body.build.aspect !== 1 && straddled.length > 0) return withOwnWalls(world, body);
  return { body, portals: open, straddled, walls, cloneWalls: walls };
}

/** For a body to which some open portal is solid. */
function withOwnWalls(world: World, body: Body): MovingBody {
  const portals = world.open.filter((portal) => admits(portal, body));
  const straddled = straddledBy(portals, body);
  if (body.build.aspect === 1 || straddled.length === 0) {
    // A clone is of another size, and the end that it sticks out of is open to it even if the body could not go in there.
    const forClones = world.open.filter(
      (end) => portals.includes(end) || straddled.some(({ id }) => partnerId(id) === end.id),
    );
    const walls = new CutWalls(world.level.faces, portals);
    const cloneWalls = new CutWalls(world.level.faces, forClones);
    return { body, portals, straddled, walls, cloneWalls };
  }

  // While a plank is in one portal, the rest are solid to it.
  const entry = straddled[0] as OpenPortal;
  const cutAt = (id: number): CutWalls =>
    new CutWalls(
      world.level.faces,
      world.open.filter((portal) => portal.id === id),
    );
  return { body, portals: [entry], straddled, walls: cutAt(entry.id), cloneWalls: cutAt(partnerId(entry.id)) };
}

/** The walls in a box that are solid to a body or, given `via`, to its clone. */
export function wallsNear(world: World, moving: MovingBody, via: OpenPortal | null, box: Box): Wall[] {
  const cut = via ? moving.cloneWalls : moving.walls;
  const walls = cut.near(box);
  if (world.level.veils.length > 0) walls.push(...veilSidesNear(world.level, moving.body, via, box));
  spend(world.barriers.length + world.level.veils.length);
  for (const barrier of world.barriers) {
    if (barrier.velocity === undefined) {
      if (isNear(barrier, box)) walls.push(barrier);
    } else if (comesNear(barrier, box)) {
      for (const piece of cut.piecesOf(barrier)) if (comesNear(piece, box)) walls.push(piece);
    }
  }
  return walls;
}
