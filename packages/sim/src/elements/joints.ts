// Springs, rods and hinges. They differ only in their rule, so they share a file.

import * as z from 'zod';
import { type Load, NO_LOAD } from '../engine/solver-body.ts';
import { at, id, idOf, point } from '../level/fields.ts';
import { toRadians } from '../maths/exact.ts';
import type { JointEnd } from '../model/joint.ts';
import type { ElementRules } from '../model/world.ts';
import { defineKind } from './kind.ts';

const bodyName = idOf('body').describe('The id of a body');

const end = z.strictObject({
  body: bodyName.optional().describe('The id of a body. Without one, the end is fixed to the level'),
  at: point.optional().describe("Where it is fastened, at the start. Without it, the body's centre"),
});

/** Degrees. Angles wrap at 180, so a stop must be met before then. */
const stop = z.number().min(-170).max(170);

type Status = { readonly load: Load };

const UNLOADED: Status = { load: NO_LOAD };

/** A joint's load changes on every tick, and only the solver needs it, so a replay stores null in its place. */
const statusSchema = z.null().transform((): Status => UNLOADED);

/** A joint keeps the force that it last carried, to warm-start the next solve. */
const carriesLoad: ElementRules<unknown, Status> = {
  start: UNLOADED,
  toStored: () => null,
  update(_spec, status, { world, index }): Status {
    const load = world.loads[index];
    return load ? { load } : status;
  },
};

function between({ a, b }: Record<'a' | 'b', z.output<typeof end>>): [JointEnd, JointEnd] {
  return [
    { path: ['a'], ...a },
    { path: ['b'], ...b },
  ];
}

export const spring = defineKind(
  z.strictObject({
    type: z.literal('spring'),
    id,
    a: end,
    b: end,
    stiffness: z.number().min(0.001).max(1e9).default(500).describe('In newtons for each metre of stretch'),
    damping: z.number().min(0).max(1e9).default(0).describe('In newtons for each m/s of stretching'),
    length: z.number().min(0).max(2000).optional().describe('At rest, in metres. Without it, as long as it starts'),
  }),
  statusSchema,
)({
  ...carriesLoad,
  purpose: 'Drop its ends on bodies. A free end is fixed to the level.',
  example: { a: { at: [9, 6] }, b: { body: 'box' } },
  jointEnds: between,
  joint: ({ stiffness, damping, length }, start) => ({
    type: 'spring',
    stiffness,
    damping,
    length: length ?? start.length,
  }),
});

export const rod = defineKind(
  z.strictObject({ type: z.literal('rod'), id, a: end, b: end }),
  statusSchema,
)({
  ...carriesLoad,
  purpose: 'It keeps its ends a set way apart. Drop them on bodies.',
  example: { a: { at: [7, 6] }, b: { body: 'box' } },
  jointEnds: between,
  joint: (_spec, { length }) => ({ type: 'rod', length }),
});

export const hinge = defineKind(
  z.strictObject({
    type: z.literal('hinge'),
    id,
    at: at.describe('The pin'),
    body: bodyName,
    to: bodyName.optional().describe('The id of a second body. Without one, the pin is fixed to the level'),
    stops: z
      .tuple([stop.max(0), stop.min(0)])
      .optional()
      .describe('How far the body can turn from how it starts: clockwise, then counter-clockwise, in degrees'),
  }),
  statusSchema,
)({
  ...carriesLoad,
  purpose: 'It pins a body, which can then only turn.',
  example: { at: [8, 4], body: 'box' },
  jointEnds: (spec) => [
    { path: ['to'], body: spec.to, at: spec.at },
    { path: ['body'], body: spec.body, at: spec.at },
  ],
  joint: ({ stops }, { angle }) => ({
    type: 'hinge',
    angle,
    stops: stops ? [toRadians(stops[0]), toRadians(stops[1])] : null,
  }),
});
