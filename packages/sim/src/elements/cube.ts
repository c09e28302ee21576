import * as z from 'zod';
import type { Body } from '../bodies/body.ts';
import { cornersOf } from '../bodies/outline.ts';
import { defineKind } from './kind.ts';
import { bodyFields, looseBody } from './loose-body.ts';

const schema = z.strictObject({
  type: z.literal('cube'),
  ...bodyFields,
  size: z.number().min(0.2).max(8).default(0.8).describe('The side, in metres'),
});

function cubeBody(spec: z.output<typeof schema>, index: number): Body {
  return looseBody(spec, index, { kind: 'cube', size: spec.size, aspect: 1 });
}

export const cube = defineKind(schema, {
  start: null,
  body: cubeBody,
  outline: (spec) => cornersOf(cubeBody(spec, 0)),
});
