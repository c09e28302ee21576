import * as z from 'zod';
import { cornersOf } from '../bodies/outline.ts';
import type { Body } from '../model/body.ts';
import { defineKind } from './kind.ts';
import { bodyFields, looseBody } from './loose-body.ts';
import { noStatus } from './status.ts';

const schema = z.strictObject({
  type: z.literal('plank'),
  ...bodyFields,
  length: z.number().min(1).max(16).default(4).describe('In metres'),
  thickness: z.number().min(0.2).max(1).default(0.3).describe('In metres'),
});

function plankBody(spec: z.output<typeof schema>, index: number): Body {
  return looseBody(spec, index, { kind: 'plank', size: spec.thickness, aspect: spec.length / spec.thickness });
}

/** A long body, for seesaws, ramps and trampolines. Robots can shove one, but not pick it up. */
export const plank = defineKind(
  schema,
  noStatus,
)({
  purpose: 'A long body for seesaws and ramps. Robots can only shove it.',
  example: { at: [7, 3] },
  start: null,
  body: plankBody,
  outline: (spec) => cornersOf(plankBody(spec, 0)),
});
