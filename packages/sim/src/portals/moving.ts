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
  type OpenPortal,
  type Portal,
  partnerId,
  velocityOf,
} from './portal.ts';

/** Metres by which an opening must be in a wall to count. One that only touches a wall stays open, and is blocked. */
const DEPTH = 1e-6;

/** A portal and its link as they will be in `seconds`, if its ends keep their velocities. Their slabs are left as they are. */
export function portalAfter(portal: OpenPortal, seconds: number): OpenPortal {
  const { link } = portal;
  if (link.motion === null || seconds === 0) return portal;
  const moved = <End extends Mouth>(end: End): End => ({ ...end, at: addTimes(end.at, velocityOf(end), seconds) });
  const entry = moved(portal);
  return { ...entry, link: linkBetween(entry, moved(link.exit), link) };
}

/** How fast a point that is at rest on this side of a pair moves on the other, in m/s. */
export const driftOf = (link: Link): Vec => (link.motion ? mapVelocity(link, ZERO) : ZERO);

/** The same portals, with those that are on platforms put where `faceOf` has the platforms. */
export function reseated(portals: readonly Portal[], faceOf: FaceOf): readonly Portal[] {
  if (portals.every(({ seating }) => seating.face >= 0)) return portals;
  const mouthOf = ({ seating, at, facing, normal, halfWidth }: Portal): Mouth =>
    seating.face < 0
      ? mouthAt(faceOf(seating.face), { ...seating, width: 2 * halfWidth })
      : { at, facing, normal, halfWidth };
  return portals.map((portal) => {
    const [mouth, other] = [mouthOf(portal), portals.find(({ id }) => id === partnerId(portal.id))];
    return { ...portal, ...mouth, link: portal.link && other ? linkBetween(mouth, mouthOf(other), portal.link) : null };
  });
}

/** Whether a platform has carried any part of an opening into the tiles. */
export function isBuried(grid: Grid, { at, normal, halfWidth, slab }: Mouth): boolean {
  if (slab === undefined) return false;
  const [direction, half] = [leftOf(normal), halfWidth - DEPTH];
  const from = addTimes(addTimes(at, normal, -DEPTH), direction, -half);
  return isSolidAt(grid, from) || castRay(grid, [], { from, direction, reach: 2 * half }, () => true) !== null;
}

/** Metres of platform behind a mouth, or Infinity if it is on tiles. */
export function platformDepthOf({ slab, normal }: Mouth): number {
  if (slab === undefined) return Infinity;
  return normal.x === 0 ? slab.box.top - slab.box.bottom : slab.box.right - slab.box.left;
}
