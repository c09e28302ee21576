// Frees bodies that are stuck in walls. A wall is a line with no thickness, so one that gets deep inside a body pushes
// it the wrong way as often as the right one. That can happen when a thin body is levered against a portal's rim, or
// crushed.

import { areApart, isInPlatform, nearestSpace, SNUG } from '../bodies/free-space.ts';
import { cornersOf } from '../bodies/outline.ts';
import { ROUNDING } from '../bodies/straddle.ts';
import { isSolidAt } from '../level/tiles.ts';
import { boxAround } from '../maths/box.ts';
import { type Polygon, penetration } from '../maths/polygon.ts';
import { mapPoint } from '../maths/transform.ts';
import { between, distance, type Vec } from '../maths/vec.ts';
import { type Body, isAsleep, wake } from '../model/body.ts';
import type { World } from '../model/world.ts';
import { heightOver, type Mouth } from '../portals/portal.ts';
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
    if (body.build.isJointed || isAsleep(body)) continue;
    // A body that starts or comes back inside a platform touches none of its sides, which face outward.
    const isEnclosed = isInPlatform(world, body.position);
    // Otherwise only a body that the solver has just moved can be in a wall, and `owed` is zero for every other.
    if (!isEnclosed && body.owed === 0) continue;
    const moving = movingBodyOf(world, body);
    if (!isEnclosed && !isInWall(world, moving, CORE, 0) && !pokesIntoPlatform(world, moving)) continue;
    wake(body);
    if (moving.straddled[0]) eject(world, body, moving.straddled[0]);
    else body.position = nearestSpace(world, body, body.position);
  }
}

/** A platform that has sunk into a wall has no side in front of a portal there, so nothing keeps a clone out of it. */
function pokesIntoPlatform(world: World, { body, straddled }: MovingBody): boolean {
  return straddled.some((via) =>
    cornersOf(body)
      .map((corner) => between(body.position, corner, CORE))
      .some((point) => heightOver(via, point) < 0 && isInPlatform(world, mapPoint(via.link.transform, point))),
  );
}

/** Whether a body fits where it is, at both ends of any portal that it is in. */
export function isClearOfWalls(world: World, body: Body): boolean {
  const moving = movingBodyOf(world, body);
  const isBuried = moving.straddled.length === 0 && isSolidAt(world.level.grid, body.position);
  return !isBuried && !isInWall(world, moving, 1, SNUG);
}

/** The most metres by which a wall is inside a body, at either end of any portal that it is in. */
export function depthInWalls(world: World, body: Body): number {
  const depths = wallsAt(world, movingBodyOf(world, body), 1).map(({ corners, ends }) => penetration(corners, ends));
  return Math.max(0, ...depths);
}

/** Whether a wall reaches `overlap` metres into a body that is shrunk about its centre to `share` of its size. */
function isInWall(world: World, moving: MovingBody, share: number, overlap: number): boolean {
  return wallsAt(world, moving, share).some(({ corners, ends }) => !areApart(corners, ends, overlap));
}

/** The shape of a body or its clone, and a wall near it, cut to what is in front of the mouths that it sticks out of. */
interface NearWall {
  readonly corners: Polygon;
  readonly ends: Polygon;
}

function wallsAt(world: World, moving: MovingBody, share: number): NearWall[] {
  const { body, straddled } = moving;
  const core = cornersOf(body).map((corner) => between(body.position, corner, share));
  return [null, ...straddled].flatMap((via) => {
    const corners = via ? core.map((corner) => mapPoint(via.link.transform, corner)) : core;
    if (via?.link.flips) corners.reverse();
    const mouths: readonly Mouth[] = via ? [via.link.exit] : straddled;
    const first = corners[0] as Vec;
    const opposite = corners[corners.length / 2] as Vec;
    const centre = between(first, opposite, 0.5);
    return wallsNear(world, moving, via, boxAround(centre, centre, distance(first, centre)))
      .map((wall) => ({ corners, ends: mouths.reduce(inFrontOf, [wall.from, wall.to]) }))
      .filter(({ ends }) => ends.length > 0);
  });
}

/** The ends of the part of a wall that is not behind a mouth, or nothing. */
function inFrontOf(ends: readonly Vec[], mouth: Mouth): readonly Vec[] {
  const { 0: from, 1: to } = ends;
  if (from === undefined || to === undefined) return ends;
  const here = heightOver(mouth, from) + ROUNDING;
  const there = heightOver(mouth, to) + ROUNDING;
  if (here < 0 === there < 0) return here < 0 ? [] : ends;
  const cut = between(from, to, here / (here - there));
  return distance(cut, here < 0 ? to : from) < SLIVER ? [] : here < 0 ? [cut, to] : [from, cut];
}
