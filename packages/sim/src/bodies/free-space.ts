import { SKIN } from '../engine/planck.ts';
import { facesNear } from '../level/faces.ts';
import { castRay } from '../level/ray.ts';
import { isSolidAt } from '../level/tiles.ts';
import { withVeils } from '../level/veil.ts';
import { boxAround } from '../maths/box.ts';
import { direction } from '../maths/exact.ts';
import { addTimes, dot, leftOf, sub, unit, type Vec } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import type { ElementStatus } from '../model/element.ts';
import type { World } from '../model/world.ts';
import { spend } from '../work.ts';
import { cornersOf, innerRadius, outerRadius } from './outline.ts';
import { veilSidesNear } from './veils.ts';

/** Metres by which a body may overlap a wall and still fit: one that rests on a floor does, and the solver eases it out. */
export const SNUG = 2 * SKIN;

/** Directions to search in. Sixteen include every way that a wall can run. */
const BEARINGS = Array.from({ length: 16 }, (_, bearing) => direction((bearing * Math.PI) / 8));

/** Steps of a search: this share of the body's inner radius, or of the distance so far if that is more. */
const SEARCH_STEP = 1 / 6;

/** Metres: the furthest that a search for free space goes. Beyond it, no place is a better guess than where the body is. */
const LAST_RESORT = 64;

/** Whether a body, moved to `position`, would be wholly in the air. Portals count as wall. */
export function fitsAt(world: World, body: Body, position: Vec): boolean {
  if (isSolidAt(world.level.grid, position) || isInPlatform(world, position)) return false;
  const corners = cornersOf({ ...body, position });
  const box = boxAround(position, position, outerRadius(body));
  const walls = [
    ...facesNear(world.level.faces, box),
    ...world.barriers,
    ...veilSidesNear(world.level, body, null, box),
  ];
  spend(world.level.veils.length);
  return walls.every(({ from, to }) => areApart(corners, [from, to], SNUG));
}

/** Whether a point is inside a platform. A thick one can hold a whole body without any of its sides touching it. */
export function isInPlatform({ level, state, kindOf }: World, { x, y }: Vec): boolean {
  spend(2 * level.file.elements.length);
  return level.file.elements.some((element, index) => {
    const box = kindOf(element).slab?.(element, state.statuses[index] as ElementStatus).box;
    return box && Math.min(x - box.left, box.right - x, y - box.bottom, box.top - y) > SKIN;
  });
}

/** Two convex shapes, each counter-clockwise, are apart if the normal of some side of either separates them, or would but for `overlap` metres. */
export function areApart(a: readonly Vec[], b: readonly Vec[], overlap: number): boolean {
  const separates = (shape: readonly Vec[], other: readonly Vec[]): boolean =>
    shape.some((corner, index) => {
      const inward = leftOf(unit(sub(corner, shape.at(index - 1) as Vec)));
      return other.every((point) => dot(sub(point, corner), inward) < overlap);
    });
  spend(a.length * b.length);
  return separates(a, b) || separates(b, a);
}

/** The nearest place within `reach` metres where a body fits, and with `isInSight` one that no wall hides from `from`. */
export function freeSpaceNear(world: World, body: Body, from: Vec, reach: number, isInSight: boolean): Vec | null {
  const barriers = withVeils(world.barriers, world.level, body);
  const rooms = BEARINGS.map((bearing) => {
    const ray = { from, direction: bearing, reach };
    return (isInSight && castRay(world.level.grid, barriers, ray, () => true)?.distance) || reach;
  });
  for (let far = 0; far < reach; far += SEARCH_STEP * Math.max(innerRadius(body), far)) {
    for (const [index, bearing] of BEARINGS.entries()) {
      const place = addTimes(from, bearing, far);
      if (far < (rooms[index] as number) && fitsAt(world, body, place)) return place;
    }
  }
  return null;
}

/** The nearest place to `from` where a body fits, preferring one that is not behind a wall. With none, its own position. */
export function nearestSpace(world: World, body: Body, from: Vec): Vec {
  const search = (isInSight: boolean): Vec | null => freeSpaceNear(world, body, from, LAST_RESORT, isInSight);
  return search(true) ?? search(false) ?? body.position;
}
