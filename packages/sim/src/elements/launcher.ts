import * as z from 'zod';
import { linkageOf } from '../bodies/linkage.ts';
import { toCentreSide, toPartSide } from '../bodies/parts.ts';
import type { Problem } from '../files/problems.ts';
import { floorFields, id, power, toVec, velocity } from '../level/fields.ts';
import { dot, limitLength, times } from '../maths/vec.ts';
import { speedScaleOf, wake } from '../model/body.ts';
import { holderOf, robotAt } from '../model/state.ts';
import { defineKind } from './kind.ts';
import { outOfWall, ownMount, partsPressing, surfaceOfMount } from './mounted.ts';
import { count, type StatusOf } from './status.ts';

const schema = z.strictObject({
  type: z.literal('launcher'),
  id,
  ...floorFields,
  width: z.number().min(0.5).max(16).default(2),
  velocity: velocity.describe('What it gives a body of scale 1 and pace 1, in m/s'),
  inputs: power,
});

/** m/s out of the wall. Any less, and a body would still be on the pad when it next fires. */
const LEAST_LIFT = 3;

const statusSchema = z.strictObject({
  /** The tick of its latest launch. */
  firedAt: count.nullable(),
});

type Status = StatusOf<typeof statusSchema>;

/** A pad that throws whatever touches it, unless that is held or tied to the level. A larger body goes faster and further, as it jumps. */
export const launcher = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A pad that throws whatever touches it.',
  example: { at: [7, 1], velocity: [4, 14] },
  start: { firedAt: null },
  mounts: ownMount,
  senses: surfaceOfMount,
  check(spec): Problem[] {
    const lift = dot(toVec(spec.velocity), outOfWall(spec).direction);
    return lift >= LEAST_LIFT
      ? []
      : [{ path: ['velocity'], cause: `must lead out of the wall at ${LEAST_LIFT} m/s or more` }];
  },
  update(spec, status, { world, index, isRunning }): Status {
    const { level, state } = world;
    const up = outOfWall(spec).direction;
    let { firedAt } = status;
    for (const part of isRunning ? partsPressing(world, spec) : []) {
      const linkage = linkageOf(world, part.body);
      if (linkage === null || linkage.some((body) => holderOf(state, body))) continue;
      const velocity = limitLength(
        toCentreSide(part, times(toVec(spec.velocity), speedScaleOf(part.image))),
        level.file.maxSpeed,
      );
      if (dot(toPartSide(part, part.body.velocity), up) > dot(toPartSide(part, velocity), up) / 2) continue;
      for (const body of linkage) {
        Object.assign(body, { velocity, spin: 0, owed: 0 });
        wake(body);
      }
      const robot = robotAt(state, part.body.id);
      if (robot) Object.assign(robot, { footing: null, flight: 'flung' });
      state.events.push({ type: 'launch', body: part.body.id, element: index });
      firedAt = state.tick;
    }
    return { firedAt };
  },
});
