// Portals on platforms, as time passes.

import type { FaceOf } from '../level/faces.ts';
import { castRay } from '../level/ray.ts';
import { type Grid, isSolidAt } from '../level/tiles.ts';
import { addTimes, leftOf, type Vec, ZERO } from '../maths/vec.ts';
import {
  type Link,
  linkBetween,
  type Mouth,
  mapVelocity,
  mouthAt,
  mouthMovedTo,
  newPortal,
  type OpenPortal,
  type Portal,
  partnerId,
  placementOf,
  velocityOf,
} from './portal.ts';

/** Metres by which an opening must be in a wall to count. One that only touches a wall stays open, and is blocked. */
const DEPTH = 1e-6;

/** A portal and its link as they will be in `seconds`, if its ends keep their velocities. Their slabs are left as they are. */
export function portalAfter(portal: OpenPortal, seconds: number): OpenPortal {
  const { link } = portal;
  if (link.motion === null || seconds === 0) return portal;
  const moved = (end: Mouth): Mouth => mouthMovedTo(addTimes(end.at, velocityOf(end), seconds), end);
  const entry = moved(portal);
  return newPortal(portal, entry, linkBetween(entry, moved(link.exit), link));
}

/** How fast a point that is at rest on this side of a pair moves on the other, in m/s. */
export const driftOf = (link: Link): Vec => (link.motion ? mapVelocity(link, ZERO) : ZERO);

/** The same portals, with those that are on platforms put where `faceOf` has the platforms. */
export function reseated(portals: readonly Portal[], faceOf: FaceOf): readonly Portal[] {
  if (portals.every(({ seating }) => seating.face >= 0)) return portals;
  const mouthOf = (portal: Portal): Mouth =>
    portal.seating.face < 0
      ? mouthAt(faceOf(portal.seating.face), placementOf(portal.seating, 2 * portal.halfWidth))
      : mouthMovedTo(portal.at, portal);
  return portals.map((portal) => {
    const mouth = mouthOf(portal);
    const other = portals.find(({ id }) => id === partnerId(portal.id));
    return newPortal(portal, mouth, portal.link && other ? linkBetween(mouth, mouthOf(other), portal.link) : null);
  });
}

/** Whether a platform has carried any part of an opening into the tiles. */
export function isBuried(grid: Grid, { at, normal, halfWidth, slab }: Mouth): boolean {
  if (slab === undefined) return false;
  const direction = leftOf(normal);
  const half = halfWidth - DEPTH;
  const from = addTimes(addTimes(at, normal, -DEPTH), direction, -half);
  return isSolidAt(grid, from) || castRay(grid, [], { from, direction, reach: 2 * half }, () => true) !== null;
}

/** Metres of platform behind a mouth, or Infinity if it is on tiles. */
export function platformDepthOf({ slab, normal }: Mouth): number {
  if (slab === undefined) return Infinity;
  return normal.x === 0 ? slab.box.top - slab.box.bottom : slab.box.right - slab.box.left;
}
