import * as z from 'zod';
import type { Part } from '../bodies/parts.ts';
import { pileOn } from '../bodies/pile.ts';
import { floorFields, id } from '../level/fields.ts';
import { massOf } from '../model/body.ts';
import { holderOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { defineKind } from './kind.ts';
import { ownMount, partsPressing, surfaceOfMount } from './mounted.ts';
import { amount, type StatusOf } from './status.ts';

const schema = z.strictObject({
  type: z.literal('plate'),
  id,
  ...floorFields,
  width: z.number().min(0.5).max(16).default(2),
  needs: z.enum(['weight', 'robot']).default('weight').describe('What presses it: any body, or only a robot'),
  leastMass: z.number().min(0).max(1e7).default(0).describe('The kilograms that it takes'),
});

const statusSchema = z.strictObject({
  pressed: z.boolean(),
  /** Kilograms. */
  load: amount,
});

type Status = StatusOf<typeof statusSchema>;

/** Kilograms of `base`, of what is stacked on it, and of what any robot among those carries. */
function loadOf(world: World, base: readonly Part[]): number {
  const pile = pileOn(world, base);
  const isInPile = (id: number | undefined): boolean => pile.some(({ body }) => body.id === id);
  const carried = world.state.bodies.filter(
    (body) => !isInPile(body.id) && isInPile(holderOf(world.state, body)?.seat),
  );
  return [...pile.map(({ image }) => image), ...carried].reduce((sum, body) => sum + massOf(body), 0);
}

/** A switch that is on while enough rests on it. `load` is weighed only if it has a `leastMass`. */
export const plate = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A switch that is on while enough rests on it.',
  example: { at: [7, 1], leastMass: 50 },
  start: { pressed: false, load: 0 },
  signal: (status) => status.pressed,
  mounts: ownMount,
  senses: surfaceOfMount,
  update(spec, _status, { world }): Status {
    const base = partsPressing(world, spec).filter(
      ({ body }) => spec.needs === 'weight' || body.build.kind === 'robot',
    );
    const load = spec.leastMass > 0 ? loadOf(world, base) : 0;
    return { pressed: base.length > 0 && load >= spec.leastMass, load };
  },
});
