import * as z from 'zod';
import { floorFields, hand, id } from '../level/fields.ts';
import { defineKind } from './kind.ts';
import { ownMount, partsPressing, surfaceOfMount } from './mounted.ts';
import type { StatusOf } from './status.ts';

const schema = z.strictObject({
  type: z.literal('socket'),
  id,
  ...floorFields,
  width: z.number().min(0.5).max(16).default(2),
  hand,
  size: z.number().min(0.05).max(32).default(0.8).describe('Of the key that fits, in metres'),
});

/** The share by which a key's size may differ: far less than any portal's change of it that is worth making. */
const PLAY = 0.2;

const statusSchema = z.strictObject({ holds: z.enum(['nothing', 'wrong', 'right']) });

type Status = StatusOf<typeof statusSchema>;

/** A switch that is on while a key of its own hand and size lies in it. */
export const socket = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A switch that is on while the right key lies in it.',
  example: { at: [7, 1] },
  start: { holds: 'nothing' },
  signal: ({ holds }) => holds === 'right',
  mounts: ownMount,
  senses: surfaceOfMount,
  update(spec, _status, { world }): Status {
    const keys = partsPressing(world, spec).filter(({ body }) => body.build.kind === 'key');
    const fits = keys.some(
      ({ image: { mirrored, build, scale } }) =>
        mirrored === (spec.hand === 'left') && Math.abs(build.size * scale - spec.size) <= PLAY * spec.size,
    );
    return { holds: fits ? 'right' : keys.length > 0 ? 'wrong' : 'nothing' };
  },
});
