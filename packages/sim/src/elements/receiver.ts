import * as z from 'zod';
import { id, mountFields } from '../level/fields.ts';
import { cross, dot, sub } from '../maths/vec.ts';
import { channelList, colourOf, colourSchema } from '../pair-rules/colour.ts';
import { defineKind } from './kind.ts';
import type { Beam } from './laser.ts';
import { outOfWall, ownMount } from './mounted.ts';
import { type StatusOf, switchStatus } from './status.ts';

const schema = z.strictObject({
  type: z.literal('receiver'),
  id,
  ...mountFields,
  width: z
    .number()
    .min(0.5)
    .max(16)
    .default(2)
    .describe('In metres. At 2, a beam from any part of a portal can hit it'),
  colour: channelList
    .min(1)
    .optional()
    .describe('The colours that a beam must have, and no others. Without this, any beam'),
});

/** `gets` is every colour that falls on it, right or wrong. */
const statusSchema = switchStatus.extend({ gets: colourSchema.default(0) });

/** Metres within which a beam's end is on the receiver's wall. A mount may be a centimetre off its face. */
const ON_WALL = 0.02;

/** A switch that is on while a laser's beam ends on it. Beams don't mix: one of them must be of the right colour. */
export const receiver = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A switch that is on while a beam ends on it.',
  example: { at: [1, 2], facing: 0 },
  start: { on: false, gets: 0 },
  signal: ({ on }) => on,
  mounts: ownMount,
  update(spec, _status, { world: { level, state } }): StatusOf<typeof statusSchema> {
    const { from, direction } = outOfWall(spec);
    const isLitBy = ({ legs, endsOn }: Beam): boolean => {
      const offset = sub(legs.at(-1)?.to ?? from, from);
      const isOnIt = Math.abs(dot(offset, direction)) < ON_WALL && Math.abs(cross(offset, direction)) <= spec.width / 2;
      return endsOn === 'wall' && isOnIt;
    };
    let on = false;
    let gets = 0;
    level.file.elements.forEach(({ type }, index) => {
      const beam = state.statuses[index] as Beam;
      if (type !== 'laser' || !isLitBy(beam)) return;
      const colour = beam.legs.at(-1)?.colour ?? 0;
      on ||= spec.colour === undefined || colour === colourOf(spec.colour);
      gets |= colour;
    });
    return { on, gets };
  },
});
