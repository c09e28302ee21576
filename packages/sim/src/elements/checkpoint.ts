import * as z from 'zod';
import { cornersOf } from '../bodies/outline.ts';
import { around, partsPassing } from '../bodies/parts.ts';
import { at, id, toVec } from '../level/fields.ts';
import { distanceToPolygon } from '../maths/polygon.ts';
import { robotBody } from '../model/robot.ts';
import { defineKind } from './kind.ts';
import { noStatus } from './status.ts';

/** Metres from it to a robot's edge. A jump doesn't clear it, and a wall one tile thick shields it. */
const REACH = 1.3;

/** Where each robot that has touched it comes back, in place of its spawn. */
export const checkpoint = defineKind(
  z.strictObject({ type: z.literal('checkpoint'), id, at }),
  noStatus,
)({
  purpose: 'A robot that has touched it comes back here.',
  example: { at: [7, 1.6] },
  start: null,
  respawnPoint: (spec) => toVec(spec.at),
  outline: (spec) => cornersOf(robotBody(0, toVec(spec.at))),
  senses: (spec) => around(toVec(spec.at), REACH),
  update(spec, _status, { world, index }): null {
    const { state } = world;
    const place = toVec(spec.at);
    const touching = partsPassing(world, around(place, REACH)).filter(
      ({ body, corners }) => body.build.kind === 'robot' && distanceToPolygon(place, corners) <= REACH,
    );
    for (const robot of state.robots) {
      if (robot.checkpoint === index || !touching.some(({ body }) => body.id === robot.seat)) continue;
      robot.checkpoint = index;
      state.events.push({ type: 'checkpoint', body: robot.seat, element: index });
    }
    return null;
  },
});
