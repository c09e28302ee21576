// What elements that stretch across open air have in common.

import * as z from 'zod';
import { type Part, partsPassing } from '../bodies/parts.ts';
import { ROUNDING } from '../bodies/straddle.ts';
import { at, facing, toVec } from '../level/fields.ts';
import { facingFromDegrees, facingVector } from '../maths/facing.ts';
import { penetration } from '../maths/polygon.ts';
import { addTimes, type Region, type Segment } from '../maths/vec.ts';
import type { World } from '../model/world.ts';

export const lineFields = {
  at,
  length: z.number().min(1).max(64).default(3).describe('In metres'),
  angle: facing.default(90).describe('The way that it runs, in degrees: 90 is upright'),
};

type Line = z.output<z.ZodObject<typeof lineFields>>;

export function lineOf({ at, length, angle }: Line): Segment {
  const along = facingVector(facingFromDegrees(angle));
  return { from: addTimes(toVec(at), along, -length / 2), to: addTimes(toVec(at), along, length / 2) };
}

export function aroundLine(line: Line): Region {
  const { from, to } = lineOf(line);
  return { from, to, margin: 0 };
}

/** The parts of bodies that were on a line at some instant of this tick. */
export function touchesOf(world: World, { from, to }: Segment): Part[] {
  return partsPassing(world, { from, to, margin: 0 }).filter(
    ({ corners }) => penetration(corners, [from, to]) > -ROUNDING,
  );
}
