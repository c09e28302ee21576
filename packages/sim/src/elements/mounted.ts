// What elements that lie flat against a wall have in common.

import type { Body } from '../bodies/body.ts';
import { extentAlong } from '../bodies/outline.ts';
import { toVec } from '../level/fields.ts';
import type { Mount } from '../level/mount.ts';
import { facingFromDegrees, facingVector } from '../maths/facing.ts';
import { cross, dot, sub } from '../maths/vec.ts';
import type { Heading } from '../portals/leg.ts';

type Mounted = Omit<Mount, 'path'>;

/** Metres that a plate stands proud of its floor. Anything that comes this low presses it. */
export const PLATE_HEIGHT = 0.16;

/** The share of a body's size by which its centre may overhang a plate and still press it. */
const OVERHANG = 0.3;

/** Metres of wall that a laser or a bridge's projector takes up: little enough to sit as low as a cube's middle. */
export const EMITTER_WIDTH = 0.6;

export const ownMount = ({ at, facing, width }: Mounted): Mount[] => [{ path: [], at, facing, width }];

/** From its centre, straight out of its wall. */
export function outOfWall({ at, facing }: Omit<Mounted, 'width'>): Heading {
  return { from: toVec(at), direction: facingVector(facingFromDegrees(facing)) };
}

export function presses(body: Body, spec: Mounted): boolean {
  const { from, direction: up } = outOfWall(spec);
  const offset = sub(body.position, from);
  const overhang = OVERHANG * body.build.size * body.build.aspect * body.scale;
  if (Math.abs(cross(up, offset)) > spec.width / 2 + overhang) return false;
  const height = dot(offset, up);
  return height > 0 && height - extentAlong(body, up) < PLATE_HEIGHT;
}
