import * as z from 'zod';
import { id, mountFields } from '../level/fields.ts';
import { cross, dot, sub } from '../maths/vec.ts';
import { defineKind } from './kind.ts';
import type { Beam } from './laser.ts';
import { outOfWall, ownMount } from './mounted.ts';
import { type SwitchStatus, switchStatus } from './status.ts';

const schema = z.strictObject({
  type: z.literal('receiver'),
  id,
  ...mountFields,
  width: z
    .number()
    .min(0.5)
    .max(16)
    .default(2)
    .describe('In metres. At 2, a beam from any part of a portal can hit it'),
});

/** Metres within which a beam's end is on the receiver's wall. A mount may be a centimetre off its face. */
const ON_WALL = 0.02;

/** A switch that is on while a laser's beam ends on it. */
export const receiver = defineKind(
  schema,
  switchStatus,
)({
  purpose: 'A switch that is on while a beam ends on it.',
  example: { at: [1, 2], facing: 0 },
  start: { on: false },
  signal: ({ on }) => on,
  mounts: ownMount,
  update(spec, _status, { world: { level, state } }): SwitchStatus {
    const { from, direction } = outOfWall(spec);
    const isLitBy = ({ legs, endsOn }: Beam): boolean => {
      const offset = sub(legs.at(-1)?.to ?? from, from);
      const isOnIt = Math.abs(dot(offset, direction)) < ON_WALL && Math.abs(cross(offset, direction)) <= spec.width / 2;
      return endsOn === 'wall' && isOnIt;
    };
    return {
      on: level.file.elements.some(({ type }, index) => type === 'laser' && isLitBy(state.statuses[index] as Beam)),
    };
  },
});
