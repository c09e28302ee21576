// What elements that lie flat against a wall have in common.

import { extentAlong, innerRadius } from '../bodies/outline.ts';
import { type Part, partsNear } from '../bodies/parts.ts';
import { toVec } from '../level/fields.ts';
import type { Mount } from '../level/mount.ts';
import { facingFromDegrees, facingVector } from '../maths/facing.ts';
import { clipped, rangeAlong } from '../maths/polygon.ts';
import { add, addTimes, leftOf, type Region, sub, times } from '../maths/vec.ts';
import type { World } from '../model/world.ts';
import type { Heading } from './beam.ts';

type Mounted = Omit<Mount, 'path'>;

/** Metres that a plate rises above its floor. Anything that comes this low presses it. */
export const PLATE_HEIGHT = 0.16;

/** How far a body must reach over a plate's edge to press it, in its own inner radii. */
const LEAST_OVERLAP = 0.4;

/** Metres of wall that a laser or a bridge's projector takes up: little enough to sit as low as a cube's middle. */
export const EMITTER_WIDTH = 0.6;

export const ownMount = ({ at, facing, width }: Mounted): Mount[] => [{ path: [], at, facing, width }];

/** From its centre, straight out of its wall. */
export function outOfWall({ at, facing }: Omit<Mounted, 'width'>): Heading {
  return { from: toVec(at), direction: facingVector(facingFromDegrees(facing)) };
}

/** Where a body must be to press on something flat. */
export function surfaceOfMount(spec: Mounted): Region {
  const { from: centre, direction: up } = outOfWall(spec);
  const half = times(leftOf(up), spec.width / 2);
  return { from: sub(centre, half), to: add(centre, half), margin: PLATE_HEIGHT };
}

/** The parts of bodies that press on something flat. */
export function partsPressing(world: World, spec: Mounted): Part[] {
  const { from: centre, direction: up } = outOfWall(spec);
  const along = leftOf(up);
  return partsNear(world, surfaceOfMount(spec)).filter(({ image, corners }) => {
    const foot = clipped(clipped(corners, centre, up), addTimes(centre, up, PLATE_HEIGHT), times(up, -1));
    if (foot.length === 0) return false;
    const { low, high } = rangeAlong(foot, centre, along);
    const overhang = Math.min((high - low) / 2, extentAlong(image, along) - LEAST_OVERLAP * innerRadius(image));
    return Math.abs(low + high) / 2 <= spec.width / 2 + overhang;
  });
}
