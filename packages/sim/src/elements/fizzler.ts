import * as z from 'zod';
import { ownersOf } from '../bodies/parts.ts';
import { id, power } from '../level/fields.ts';
import { type Wall, wallsAround } from '../level/wall.ts';
import { robotAt } from '../model/state.ts';
import { defineKind } from './kind.ts';
import { lineFields, lineOf, touchesOf } from './line.ts';
import { clearPair, lose } from './loss.ts';
import { type SwitchStatus, switched, switchStatus } from './status.ts';

const schema = z.strictObject({ type: z.literal('fizzler'), id, ...lineFields, inputs: power });

/** A field that stops shots, destroys things, and closes the pair of a robot that touches it. */
export const fizzler = defineKind(
  schema,
  switchStatus,
)({
  purpose: 'It stops shots, destroys things, and closes a robot’s portals.',
  example: { at: [7, 2.5] },
  start: { on: false },
  begin: ({ inputs }): SwitchStatus => ({ on: inputs.length === 0 }),
  update(spec, _status, { world, isRunning }): SwitchStatus {
    for (const body of isRunning ? ownersOf(world, touchesOf(world, lineOf(spec))) : []) {
      const robot = robotAt(world.state, body.id);
      if (robot) clearPair(world, robot);
      else lose(world, body, 'fizzler');
    }
    return switched(isRunning);
  },
  screens(spec, { on }, index): Wall[] {
    const { from, to } = lineOf(spec);
    return on ? wallsAround([from, to], index) : [];
  },
});
