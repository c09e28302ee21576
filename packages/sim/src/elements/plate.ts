import * as z from 'zod';
import { type Body, massOf } from '../bodies/body.ts';
import { pileOn } from '../bodies/pile.ts';
import { floorFields, id } from '../level/fields.ts';
import { holderOf } from '../player/grab.ts';
import type { State } from '../state.ts';
import { defineKind } from './kind.ts';
import { ownMount, presses } from './mounted.ts';

const schema = z.strictObject({
  type: z.literal('plate'),
  id,
  ...floorFields,
  width: z.number().min(0.5).max(16).default(2),
  needs: z.enum(['weight', 'robot']).default('weight').describe('What presses it: any body, or only a robot'),
  leastMass: z.number().min(0).max(1e7).default(0).describe('The kilograms that it takes'),
});

/** Kilograms of `base`, of what is stacked on it, and of what any robot among those carries. */
function loadOf(state: State, base: readonly Body[]): number {
  const pile = pileOn(base, state.bodies);
  const isBorne = (body: Body): boolean => pile.some(({ id }) => id === body.id || id === holderOf(state, body)?.seat);
  return state.bodies.filter(isBorne).reduce((sum, body) => sum + massOf(body), 0);
}

/** A switch that is on while enough rests on it. `load` is weighed only if it has a `leastMass`. */
export const plate = defineKind(schema, {
  start: { pressed: false, load: 0 },
  signal: (status) => status.pressed,
  mounts: ownMount,
  update(spec, _status, { world: { state } }) {
    const base = state.bodies.filter(
      (body) => (spec.needs === 'weight' || body.build.kind === 'robot') && presses(body, spec),
    );
    const load = spec.leastMass > 0 ? loadOf(state, base) : 0;
    return { pressed: base.length > 0 && load >= spec.leastMass, load };
  },
});
