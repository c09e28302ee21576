import * as z from 'zod';
import { cornersOf } from '../bodies/outline.ts';
import { at, id, toVec } from '../level/fields.ts';
import { robotBody } from '../model/robot.ts';
import { defineKind } from './kind.ts';
import { noStatus } from './status.ts';

/** Where a robot starts. Seats take the spawns in the level's order, and share them if there are too few. */
export const spawn = defineKind(
  z.strictObject({ type: z.literal('spawn'), id, at }),
  noStatus,
)({
  purpose: 'Where a robot starts. Robots share spawns if there are too few.',
  example: { at: [12, 1.6] },
  start: null,
  startPoint: (spec) => toVec(spec.at),
  outline: (spec) => cornersOf(robotBody(0, toVec(spec.at))),
});
