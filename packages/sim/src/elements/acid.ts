import * as z from 'zod';
import { innerRadius } from '../bodies/outline.ts';
import { ownersOf, partsPassing } from '../bodies/parts.ts';
import { at, id } from '../level/fields.ts';
import { penetration } from '../maths/polygon.ts';
import { aroundArea, cornersOfArea } from './area.ts';
import { defineKind } from './kind.ts';
import { lose } from './loss.ts';
import { noStatus } from './status.ts';

const schema = z.strictObject({
  type: z.literal('acid'),
  id,
  at,
  width: z.number().min(0.5).max(1200).default(4).describe('In metres'),
  height: z.number().min(0.5).max(1200).default(1).describe('In metres'),
});

/**
 * Metres that a body of scale 1 may dip into the acid unharmed, so that a robot on the edge is safe. A thinner body is
 * lost once half of it is under.
 */
const DIP = 0.25;

/** A pool that destroys whatever falls in. */
export const acid = defineKind(
  schema,
  noStatus,
)({
  purpose: 'A pool that takes whatever falls in.',
  example: { at: [7, 1.5], width: 2 },
  start: null,
  senses: aroundArea,
  update(spec, _status, { world }): null {
    const pool = cornersOfArea(spec);
    const sunk = partsPassing(world, aroundArea(spec)).filter(
      ({ image, corners }) => penetration(corners, pool) > Math.min(DIP * image.scale, innerRadius(image)),
    );
    for (const body of ownersOf(world, sunk)) lose(world, body, 'acid');
    return null;
  },
});
