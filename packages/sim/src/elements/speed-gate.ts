import { kineticEnergy } from '@throughline/fling';
import * as z from 'zod';
import { massOf } from '../bodies/body.ts';
import { id, seconds } from '../level/fields.ts';
import { length } from '../maths/vec.ts';
import { ticksIn } from '../time.ts';
import { defineKind } from './kind.ts';
import { lineFields, lineOf, touchesOf } from './line.ts';

const schema = z.strictObject({
  type: z.literal('speedGate'),
  id,
  ...lineFields,
  energy: z.number().min(1).max(1e12).describe('The kinetic energy that opens it, in joules'),
  seconds: seconds.optional().describe('How long it stays on. Without this, for good'),
});

interface Status {
  readonly on: boolean;
  /** Joules: the most that the latest body through it had. */
  readonly reading: number;
  /** The last ticks on which a body was in it, and on which one had enough. */
  readonly readAt: number | null;
  readonly openedAt: number | null;
}

/** A switch that a body turns on by passing through it with enough energy. It stops nothing. */
export const speedGate = defineKind(schema, {
  start: { on: false, reading: 0, readAt: null, openedAt: null } as Status,
  signal: ({ on }) => on,
  update(spec, status, { world }): Status {
    const [{ tick, bodies }, line] = [world.state, lineOf(spec)];
    const energies = bodies.flatMap((body) =>
      touchesOf(world, body, line).map(({ velocity }) => kineticEnergy(massOf(body), length(velocity))),
    );
    const openedAt = energies.some((energy) => energy >= spec.energy) ? tick : status.openedAt;
    const on = openedAt !== null && tick - openedAt < ticksIn(spec.seconds ?? Infinity);
    if (energies.length === 0) return { ...status, on };
    const reading = Math.max(status.readAt === tick - 1 ? status.reading : 0, ...energies);
    return { on, reading, readAt: tick, openedAt };
  },
});
