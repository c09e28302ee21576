// A platform as portals and the solver see it.

import { type Box, boxAround } from '../maths/box.ts';
import { type Facing, facingVector, turned } from '../maths/facing.ts';
import { distance, type Vec, vec } from '../maths/vec.ts';
import type { Face, Slab } from './faces.ts';
import { elementSideKey, type Wall, wallsAround } from './wall.ts';

/** The facings of its sides: bottom, right, top and left. */
const FACINGS = [6, 0, 2, 4] as const;

/** Counter-clockwise. */
export const cornersOfBox = ({ left, bottom, right, top }: Box): Vec[] => [
  vec(left, bottom),
  vec(right, bottom),
  vec(right, top),
  vec(left, top),
];

export const wallsOfSlab = ({ box, velocity }: Slab, element: number): Wall[] =>
  wallsAround(cornersOfBox(box), element, velocity);

export const facesOfSlab = (slab: Slab, element: number): Face[] =>
  FACINGS.map((_, side) => faceOfSlab(slab, element, side));

/** A face's id is the key of its wall, and so is negative. */
export function faceOfSlab(slab: Slab, element: number, side: number): Face {
  const corners = cornersOfBox(slab.box);
  const from = corners[side] as Vec;
  const to = corners[(side + 1) % 4] as Vec;
  const facing = FACINGS[side] as Facing;
  const length = distance(from, to);
  return {
    id: elementSideKey(element, side),
    from,
    to,
    length,
    facing,
    tangent: facingVector(turned(facing, 2)),
    box: boxAround(from, to, 0),
    before: elementSideKey(element, (side + 3) % 4),
    after: elementSideKey(element, (side + 1) % 4),
    surfaces: [{ from: 0, to: length, material: slab.material }],
    slab,
  };
}
