import { kineticEnergy } from '@throughline/fling';
import * as z from 'zod';
import type { Part } from '../bodies/parts.ts';
import { id, seconds } from '../level/fields.ts';
import { dot, length } from '../maths/vec.ts';
import { inertialMassOf } from '../model/body.ts';
import { ticksIn } from '../time.ts';
import { defineKind } from './kind.ts';
import { aroundLine, lineFields, lineOf, touchesOf } from './line.ts';
import { amount, count, type StatusOf } from './status.ts';

const schema = z.strictObject({
  type: z.literal('speedGate'),
  id,
  ...lineFields,
  energy: z.number().min(1).max(1e12).describe('The kinetic energy that opens it, in joules'),
  seconds: seconds.optional().describe('How long it stays on. Without this, for good'),
});

const statusSchema = z.strictObject({
  on: z.boolean(),
  /** Joules: the most that the latest body through it had. */
  reading: amount,
  /** The last ticks on which a body was in it, and on which one had enough. */
  readAt: count.nullable(),
  openedAt: count.nullable(),
});

type Status = StatusOf<typeof statusSchema>;

/**
 * A body's kinetic energy, in joules, for when its centre is on this part's side of the portal. A pair changes the
 * speed only as the centre crosses, which is still to come for a leading part and has happened for a trailing one.
 * Pace makes no difference to it.
 */
function energyOf({ body, via, image }: Part): number {
  const efficiency = via?.link.efficiency ?? 1;
  const trails = via !== null && efficiency > 0 && dot(body.velocity, via.normal) > 0;
  return kineticEnergy(inertialMassOf(image), length(image.velocity) * (trails ? 1 / efficiency : efficiency));
}

/** A switch that a body turns on by passing through it with enough energy. It stops nothing. */
export const speedGate = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A switch that a body turns on by passing with enough energy.',
  example: { at: [7, 2.5], energy: 1000 },
  start: { on: false, reading: 0, readAt: null, openedAt: null },
  signal: ({ on }) => on,
  senses: aroundLine,
  update(spec, status, { world }): Status {
    const { tick } = world.state;
    const energies = touchesOf(world, lineOf(spec)).map(energyOf);
    const openedAt = energies.some((energy) => energy >= spec.energy) ? tick : status.openedAt;
    const on = openedAt !== null && tick - openedAt < ticksIn(spec.seconds ?? Infinity);
    if (energies.length === 0) return on === status.on ? status : { ...status, on };
    const reading = energies.reduce((a, b) => Math.max(a, b), status.readAt === tick - 1 ? status.reading : 0);
    return { on, reading, readAt: tick, openedAt };
  },
});
