// What a level file can say about any body that isn't a robot.

import * as z from 'zod';
import { at, degrees, id, toVec, velocity } from '../level/fields.ts';
import { MAX_SEATS } from '../limits.ts';
import { toDegrees, toRadians } from '../maths/exact.ts';
import { type Body, type BodyDef, MAX_SPIN, newBody } from '../model/body.ts';

const dragTerm = z.number().min(0).max(1e6);
const coefficient = z.number().min(0).max(10);
const topSpin = Math.round(toDegrees(MAX_SPIN));

export const bodyFields = {
  id,
  at,
  mass: z.number().min(0.001).max(1e6).default(20).describe('In kilograms'),
  velocity: velocity.default([0, 0]).describe('At the start, in m/s'),
  angle: degrees.default(0),
  spin: z.number().min(-topSpin).max(topSpin).default(0).describe('In degrees a second'),
  torque: z.number().min(-1e9).max(1e9).default(0).describe('A steady twist, counter-clockwise, in newton-metres'),
  friction: coefficient.default(0.6).describe('The coefficient against a wall'),
  backFriction: coefficient.optional().describe('Used in place of friction when it slides to the left on a floor'),
  restitution: z.number().min(0).max(1).default(0).describe('The share of speed that survives a bounce'),
  drag: z.tuple([dragTerm, dragTerm]).default([0, 0]).describe('[d1, d2]: the air resists with d1·v + d2·v² newtons'),
  damping: z.number().min(0).max(1).default(1).describe('The share of velocity kept each second'),
};

type Spec = z.output<z.ZodObject<typeof bodyFields>>;

export function looseBody(
  spec: Spec,
  index: number,
  { kind, size, aspect }: Pick<BodyDef, 'kind' | 'size' | 'aspect'>,
): Body {
  const { mass, torque, friction, backFriction = friction, restitution, drag, damping } = spec;
  const name = spec.id ?? `${kind}-${index}`;
  const build = {
    kind,
    name,
    size,
    mass,
    aspect,
    torque,
    friction,
    backFriction,
    restitution,
    drag,
    damping,
    isJointed: false,
  };
  return {
    ...newBody(MAX_SEATS + index, toVec(spec.at), build),
    velocity: toVec(spec.velocity),
    angle: toRadians(spec.angle),
    spin: toRadians(spec.spin),
  };
}
