import * as z from 'zod';
import { innerRadius } from '../bodies/outline.ts';
import { at, id } from '../level/fields.ts';
import { lose } from '../loss.ts';
import { glimpsesOf } from '../world.ts';
import { defineKind } from './kind.ts';

const schema = z.strictObject({
  type: z.literal('acid'),
  id,
  at,
  width: z.number().min(0.5).max(1200).default(4).describe('In metres'),
  height: z.number().min(0.5).max(1200).default(1).describe('In metres'),
});

/** Metres that a body may dip into it unharmed, at scale 1, so that a robot on the brink is safe. */
const DIP = 0.25;

/** A pool that takes whatever falls in. */
export const acid = defineKind(schema, {
  start: null,
  update({ at: [x, y], width, height }, _status, { world }): null {
    for (const body of world.state.bodies) {
      const reach = height / 2 + Math.max(0, innerRadius(body) - DIP * body.scale);
      const isIn = glimpsesOf(world, body).some(
        ({ position }) => Math.abs(position.x - x) < width / 2 && Math.abs(position.y - y) < reach,
      );
      if (isIn) lose(world, body, 'acid');
    }
    return null;
  },
});
