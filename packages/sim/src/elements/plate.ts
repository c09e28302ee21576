import * as z from 'zod';
import { extentAlong } from '../bodies/outline.ts';
import { facing, id, point, toVec } from '../level/fields.ts';
import { facingFromDegrees, facingVector } from '../maths/facing.ts';
import { cross, dot, sub } from '../maths/vec.ts';
import { defineKind } from './kind.ts';

/** Metres that a plate stands proud of its floor. Anything that comes this low presses it. */
export const PLATE_HEIGHT = 0.16;

/** The share of a body's size by which its centre may overhang a plate and still press it. */
const OVERHANG = 0.3;

const schema = z.strictObject({
  type: z.literal('plate'),
  id,
  at: point.describe("The centre, on a wall's face"),
  facing: facing.default(90).describe('The way out of the wall, in degrees'),
  width: z.number().min(0.5).max(16).default(2),
  needs: z.enum(['weight', 'robot']).default('weight').describe('What presses it: any body, or only a robot'),
});

/** A switch that is on while something rests on it. */
export const plate = defineKind(schema, {
  start: { pressed: false },
  signal: (status) => status.pressed,
  mounts: (spec) => [{ path: [], ...spec }],
  update(spec, status, { world, index }) {
    const up = facingVector(facingFromDegrees(spec.facing));
    const pressed = world.state.bodies.some((body) => {
      if (spec.needs === 'robot' && body.build.kind !== 'robot') return false;
      const offset = sub(body.position, toVec(spec.at));
      if (Math.abs(cross(up, offset)) > spec.width / 2 + OVERHANG * body.build.size * body.build.aspect * body.scale)
        return false;
      const height = dot(offset, up);
      return height > 0 && height - extentAlong(body, up) < PLATE_HEIGHT;
    });
    if (pressed === status.pressed) return status;
    world.state.events.push({ type: 'switch', element: index, on: pressed });
    return { pressed };
  },
});
