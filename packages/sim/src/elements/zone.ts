import * as z from 'zod';
import { ownersOf, partsPassing } from '../bodies/parts.ts';
import { at, id } from '../level/fields.ts';
import { LIMITS } from '../limits.ts';
import { penetration } from '../maths/polygon.ts';
import { aroundArea, cornersOfArea } from './area.ts';
import { defineKind } from './kind.ts';
import { count, type StatusOf, switchStatus } from './status.ts';

const side = z.number().min(0.5).max(LIMITS.tilesOnASide).default(3).describe('In metres');

const schema = z.strictObject({
  type: z.literal('zone'),
  id,
  at,
  width: side,
  height: side,
  senses: z.enum(['any', 'robots', 'things']).default('any').describe('The bodies that it counts'),
  least: z.int().min(1).max(LIMITS.movingBodies).default(1).describe('How many of them it takes'),
  hidden: z.boolean().default(false).describe('Whether players neither see nor hear it'),
});

/** `count` is the number of bodies that it senses. */
const statusSchema = switchStatus.extend({ count });

/** Metres that a body must reach in. One that rests against a wall or a floor at the zone's edge stays outside. */
const LEAST_DEPTH = 0.02;

/** A switch that is on while enough bodies are at least partly in a rectangle. It stops nothing. */
export const zone = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A switch that is on while robots or things are in it.',
  example: { at: [5, 2.5] },
  start: { on: false, count: 0 },
  signal: ({ on }) => on,
  senses: aroundArea,
  update(spec, _status, { world }): StatusOf<typeof statusSchema> {
    const { senses, least } = spec;
    const area = cornersOfArea(spec);
    const inside = partsPassing(world, aroundArea(spec)).filter(
      ({ body, corners }) =>
        (senses === 'any' || (senses === 'robots') === (body.build.kind === 'robot')) &&
        penetration(corners, area) > LEAST_DEPTH,
    );
    const count = ownersOf(world, inside).length;
    return { on: count >= least, count };
  },
});
