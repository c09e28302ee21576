// The bodies that a robot can pick up. They differ only in shape and in which elements react to them, so they share a
// file.

import * as z from 'zod';
import { cornersOf } from '../bodies/outline.ts';
import { hand } from '../level/fields.ts';
import type { Body, BodyDef } from '../model/body.ts';
import type { ElementRules } from '../model/world.ts';
import { defineKind } from './kind.ts';
import { bodyFields, looseBody } from './loose-body.ts';
import { noStatus } from './status.ts';

const fields = { ...bodyFields, size: z.number().min(0.2).max(8).default(0.8).describe('Across, in metres') };

type Spec = z.output<z.ZodObject<typeof fields>> & { readonly type: BodyDef['kind']; readonly hand?: 'left' | 'right' };

function bodyOf(spec: Spec, index: number): Body {
  return { ...looseBody(spec, index, { kind: spec.type, size: spec.size, aspect: 1 }), mirrored: spec.hand === 'left' };
}

const thing: ElementRules<Spec, null> = { start: null, body: bodyOf, outline: (spec) => cornersOf(bodyOf(spec, 0)) };

export const cube = defineKind(
  z.strictObject({ type: z.literal('cube'), ...fields }),
  noStatus,
)({
  ...thing,
  purpose: 'Something to carry, throw and leave on a plate.',
  example: { at: [7, 3] },
});

export const ball = defineKind(
  z.strictObject({ type: z.literal('ball'), ...fields, restitution: fields.restitution.default(0.4) }),
  noStatus,
)({
  ...thing,
  purpose: 'It rolls and bounces, and can be carried.',
  example: { at: [7, 3] },
});

/** No turn makes a left-handed key into a right-handed one. Only a portal that flips does. */
export const key = defineKind(
  z.strictObject({ type: z.literal('key'), ...fields, hand }),
  noStatus,
)({
  ...thing,
  purpose: 'It fits a socket of its own hand and size.',
  example: { at: [7, 3] },
});

/** A beam that hits it on any side leaves the way that it points: along its `angle`. */
export const mirror = defineKind(
  z.strictObject({ type: z.literal('mirror'), ...fields }),
  noStatus,
)({
  ...thing,
  purpose: 'A cube that sends a beam the way that it points.',
  example: { at: [7, 3] },
});
