// The things that a robot can pick up. They differ only in shape and in what notices them, so they share a file.

import * as z from 'zod';
import type { Body, Build } from '../bodies/body.ts';
import { cornersOf } from '../bodies/outline.ts';
import { hand } from '../level/fields.ts';
import { defineKind, type Kind } from './kind.ts';
import { bodyFields, looseBody } from './loose-body.ts';

const fields = { ...bodyFields, size: z.number().min(0.2).max(8).default(0.8).describe('Across, in metres') };

type Spec = z.output<z.ZodObject<typeof fields>> & { readonly type: Build['kind']; readonly hand?: 'left' | 'right' };

function bodyOf(spec: Spec, index: number): Body {
  return { ...looseBody(spec, index, { kind: spec.type, size: spec.size, aspect: 1 }), mirrored: spec.hand === 'left' };
}

const thing: Kind<Spec, null> = { start: null, body: bodyOf, outline: (spec) => cornersOf(bodyOf(spec, 0)) };

export const cube = defineKind(z.strictObject({ type: z.literal('cube'), ...fields }), thing);

export const ball = defineKind(
  z.strictObject({ type: z.literal('ball'), ...fields, restitution: fields.restitution.default(0.4) }),
  thing,
);

/** No turn makes a left-handed key into a right-handed one. Only a portal that flips does. */
export const key = defineKind(z.strictObject({ type: z.literal('key'), ...fields, hand }), thing);

/** A beam that hits it on any side leaves the way that it points: along its `angle`. */
export const mirror = defineKind(z.strictObject({ type: z.literal('mirror'), ...fields }), thing);
