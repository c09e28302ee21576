// Walls that are not the same to every body: light bridges, surfaces, and slopes that end at a portal.

import { extentAlong } from '../bodies/outline.ts';
import { ROUNDING } from '../bodies/straddle.ts';
import { SKIN } from '../engine/planck.ts';
import { ORDINARY, type Surface, surfaceNear } from '../level/surfaces.ts';
import { comesNear, heightOverWall, newWall, type Wall } from '../level/wall.ts';
import type { Box } from '../maths/box.ts';
import { cross, leftOf, sub, unit, type Vec } from '../maths/vec.ts';
import { speedScaleOf, upOf } from '../model/body.ts';
import type { World } from '../model/world.ts';
import { heightOver, type Mouth, mapDirection, offsetAlong } from '../portals/portal.ts';
import { spend } from '../work.ts';
import type { BodyInstance } from './instances.ts';

/**
 * How far a body's centre must be in front of a light bridge for it to be solid, as a share of how far it reaches
 * that way. One that comes on through a body's legs lifts it; one through its middle or its head lets it go, and so can
 * crush nothing.
 */
const CLEAR_OF_BRIDGE = { underfoot: 0.25, elsewhere: 0.85 };

/** The cosine of the steepest bridge that counts as underfoot, a little past 45 degrees. */
const UNDERFOOT = 0.65;

/** m/s at scale 1 and pace 1 under which a bouncy wall is only a wall, so that a robot can come to rest on one. */
const SLOWEST_BOUNCE = 3;

export function bridgesFor(
  world: World,
  { moving: { body }, via, position, angle, radius }: BodyInstance,
  box: Box,
): Wall[] {
  const up = via ? mapDirection(via.link, upOf(body)) : upOf(body);
  const scale = body.scale * (via?.link.scale ?? 1);
  spend(world.bridges.length);
  return world.bridges.filter((side) => {
    if (!comesNear(side, box)) return false;
    const along = unit(sub(side.to, side.from));
    const isUnderfoot = cross(up, along) > UNDERFOOT;
    const depth = body.build.aspect === 1 ? radius : extentAlong({ ...body, angle, scale }, leftOf(along));
    return heightOverWall(side, position) > depth * CLEAR_OF_BRIDGE[isUnderfoot ? 'underfoot' : 'elsewhere'];
  });
}

/** The surface that an instance meets on a wall, at the velocity that it has before the solve. */
export function surfaceFor({ level }: World, instance: BodyInstance, wall: Wall): Surface {
  if (!level.hasSurfaces) return ORDINARY;
  const surface = surfaceNear(level.grid, wall, instance.position);
  const closing = cross(unit(sub(wall.to, wall.from)), instance.velocity);
  return surface.bounce > 0 && closing < SLOWEST_BOUNCE * speedScaleOf(instance.moving.body) ? ORDINARY : surface;
}

/** A ball whose centre is within this share of its radius of a mouth's plane can pass a rim's tip in one substep. */
const LEVEL_WITH_RIM = 0.5;

/**
 * A slope that ends at a mouth is taken to run on through it, and so has no tip. A ball that moves along the mouth's plane
 * is in front of neither that slope nor the wall at the far end, and would meet nothing. For it, the slope stops at the rim.
 */
export function withSlopedRims({ position, radius }: BodyInstance, mouth: Mouth, walls: Wall[]): Wall[] {
  if (Math.abs(heightOver(mouth, position)) > LEVEL_WITH_RIM * radius) return walls;
  const pastRim = (point: Vec): number => Math.abs(offsetAlong(mouth, point)) - mouth.halfWidth;
  const isTip = (end: Vec, other: Vec): boolean =>
    Math.abs(heightOver(mouth, end)) < ROUNDING &&
    Math.abs(pastRim(end)) < SKIN &&
    Math.min(heightOver(mouth, other), pastRim(other)) > SKIN;
  return walls.map((wall) => {
    const { key, from, to, before, after, velocity } = wall;
    if (isTip(from, to)) return newWall(key, from, to, null, after, velocity);
    return isTip(to, from) ? newWall(key, from, to, before, null, velocity) : wall;
  });
}
