// Frees bodies that are stuck in walls. A wall is a line with no thickness, so one that gets deep inside a body pushes
// it the wrong way as often as the right one. That can happen when a thin body is levered against a portal's rim, or
// crushed.

import { areApart, nearestSpace, SNUG } from '../bodies/free-space.ts';
import { cornersOf } from '../bodies/outline.ts';
import { ROUNDING } from '../bodies/straddle.ts';
import { isSolidAt } from '../level/tiles.ts';
import { boxAround } from '../maths/box.ts';
import { mapPoint } from '../maths/transform.ts';
import { between, distance, type Vec } from '../maths/vec.ts';
import { type Body, isAsleep, wake } from '../model/body.ts';
import type { World } from '../model/world.ts';
import type { CutWalls } from '../portals/cut.ts';
import { heightOver, type Mouth, type OpenPortal } from '../portals/portal.ts';
import { eject } from './eject.ts';
import { type MovingBody, movingBodyOf, wallsNear } from './moving-body.ts';

/** Ticks between checks. They are too costly for every tick, and the solver frees most bodies well within this. */
const CHECK_TICKS = 20;

/** A body is wedged if a wall reaches this share of it, shrunk about its centre. */
const CORE = 0.8;

/** Metres. A wall that only ends on a mouth's plane leaves this much in front of it by rounding. */
const SLIVER = 1e-6;

/** Lifts any body that is wedged in a wall out into free space. */
export function freeWedged(world: World): void {
  if (world.state.tick % CHECK_TICKS !== 0) return;
  for (const body of world.state.bodies) {
    // Only a body that the solver has just moved can be in a wall, and `owed` is zero for every other.
    if (body.owed === 0 || body.build.isJointed || isAsleep(body)) continue;
    const moving = movingBodyOf(world, body);
    if (!isInWall(world, moving, CORE, 0)) continue;
    wake(body);
    if (moving.straddled[0]) eject(world, body, moving.straddled[0]);
    else body.position = nearestSpace(world, body, body.position);
  }
}

/** Whether a body fits where it is, at both ends of any portal that it is in. */
export function isClearOfWalls(world: World, body: Body): boolean {
  const moving = movingBodyOf(world, body);
  const isBuried = moving.straddled.length === 0 && isSolidAt(world.level.grid, body.position);
  return !isBuried && !isInWall(world, moving, 1, SNUG);
}

/** Whether a wall reaches `overlap` metres into a body that is shrunk about its centre to `share` of its size. */
function isInWall(
  world: World,
  { body, walls, cloneWalls, straddled }: MovingBody,
  share: number,
  overlap: number,
): boolean {
  const core = cornersOf(body).map((corner) => between(body.position, corner, share));
  const isCloneCut = ({ link }: OpenPortal): boolean => {
    const corners = core.map((corner) => mapPoint(link.transform, corner));
    return isCut(world, link.flips ? corners.reverse() : corners, cloneWalls, [link.exit], overlap);
  };
  return isCut(world, core, walls, straddled, overlap) || straddled.some(isCloneCut);
}

/** Whether a wall passes through a shape, in front of the mouths that it sticks out of. */
function isCut(
  world: World,
  corners: readonly Vec[],
  walls: CutWalls,
  mouths: readonly Mouth[],
  overlap: number,
): boolean {
  const [first, opposite] = [corners[0] as Vec, corners[corners.length / 2] as Vec];
  const centre = between(first, opposite, 0.5);
  return wallsNear(world, walls, boxAround(centre, centre, distance(first, centre)))
    .map((wall) => mouths.reduce(inFrontOf, [wall.from, wall.to]))
    .some((ends) => ends.length > 0 && !areApart(corners, ends, overlap));
}

/** The ends of the part of a wall that is not behind a mouth, or nothing. */
function inFrontOf(ends: readonly Vec[], mouth: Mouth): readonly Vec[] {
  const [from, to] = ends;
  if (from === undefined || to === undefined) return ends;
  const [here, there] = [heightOver(mouth, from) + ROUNDING, heightOver(mouth, to) + ROUNDING];
  if (here < 0 === there < 0) return here < 0 ? [] : ends;
  const cut = between(from, to, here / (here - there));
  return distance(cut, here < 0 ? to : from) < SLIVER ? [] : here < 0 ? [cut, to] : [from, cut];
}
