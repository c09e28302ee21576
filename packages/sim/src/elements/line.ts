// What elements that stretch across open air have in common.

import * as z from 'zod';
import type { Body } from '../bodies/body.ts';
import { innerRadius } from '../bodies/outline.ts';
import { at, facing, toVec } from '../level/fields.ts';
import { facingFromDegrees, facingVector } from '../maths/facing.ts';
import { addTimes, between, clamp, distance, dot, sub } from '../maths/vec.ts';
import type { Leg } from '../portals/leg.ts';
import { type Glimpse, glimpsesOf, type World } from '../world.ts';

export const lineFields = {
  at,
  length: z.number().min(1).max(64).default(3).describe('In metres'),
  angle: facing.default(90).describe('The way that it runs, in degrees: 90 is upright'),
};

export function lineOf({ at, length, angle }: z.output<z.ZodObject<typeof lineFields>>): Leg {
  const along = facingVector(facingFromDegrees(angle));
  return { from: addTimes(toVec(at), along, -length / 2), to: addTimes(toVec(at), along, length / 2) };
}

/** The instants in this tick at which a body was on a line. */
export function touchesOf(world: World, body: Body, { from, to }: Leg): Glimpse[] {
  const run = sub(to, from);
  return glimpsesOf(world, body).filter(({ position }) => {
    const nearest = between(from, to, clamp(dot(sub(position, from), run) / dot(run, run), 0, 1));
    return distance(position, nearest) < innerRadius(body);
  });
}
