import * as z from 'zod';
import { type Body, newBody } from '../bodies/body.ts';
import { cornersOf } from '../bodies/outline.ts';
import { at, degrees, id, point, toVec } from '../level/fields.ts';
import { MAX_SEATS } from '../level/limits.ts';
import { toRadians } from '../maths/exact.ts';
import { defineKind } from './kind.ts';

const dragTerm = z.number().min(0).max(1e6);

const schema = z.strictObject({
  type: z.literal('cube'),
  id,
  at,
  size: z.number().min(0.2).max(8).default(0.8).describe('The side, in metres'),
  mass: z.number().min(0.001).max(1e6).default(20).describe('In kilograms'),
  velocity: point.default([0, 0]).describe('At the start, in m/s'),
  angle: degrees.default(0),
  spin: z.number().min(-3600).max(3600).default(0).describe('In degrees a second'),
  friction: z.number().min(0).max(10).default(0.6).describe('The coefficient against a wall'),
  restitution: z.number().min(0).max(1).default(0).describe('The share of speed that survives a bounce'),
  drag: z.tuple([dragTerm, dragTerm]).default([0, 0]).describe('[d1, d2]: the air resists with d1·v + d2·v² newtons'),
  damping: z.number().min(0).max(1).default(1).describe('The share of velocity kept each second'),
});

function cubeBody(spec: z.output<typeof schema>, index: number): Body {
  const { size, mass, friction, restitution, drag, damping } = spec;
  const name = spec.id ?? `cube-${index}`;
  return {
    ...newBody(MAX_SEATS + index, toVec(spec.at), {
      kind: 'cube',
      name,
      size,
      mass,
      friction,
      restitution,
      drag,
      damping,
    }),
    velocity: toVec(spec.velocity),
    angle: toRadians(spec.angle),
    spin: toRadians(spec.spin),
  };
}

export const cube = defineKind(schema, {
  start: null,
  body: cubeBody,
  outline: (spec) => cornersOf(cubeBody(spec, 0)),
});
