import * as z from 'zod';
import { cornersOf, innerRadius } from '../bodies/outline.ts';
import { at, id, toVec } from '../level/fields.ts';
import { distance } from '../maths/vec.ts';
import { robotBody } from '../player/robot.ts';
import { bodyOf } from '../world.ts';
import { defineKind } from './kind.ts';

/** Metres from it to a robot's edge. A jump doesn't clear it, and a wall one tile thick shields it. */
const REACH = 1.3;

/** Where each robot that has touched it comes back, in place of its spawn. */
export const checkpoint = defineKind(z.strictObject({ type: z.literal('checkpoint'), id, at }), {
  start: null,
  outline: (spec) => cornersOf(robotBody(0, toVec(spec.at))),
  update(spec, _status, { world: { state }, index }): null {
    for (const robot of state.robots) {
      const body = bodyOf(state, robot.seat);
      if (robot.checkpoint === index || distance(body.position, toVec(spec.at)) > REACH + innerRadius(body)) continue;
      robot.checkpoint = index;
      state.events.push({ type: 'checkpoint', body: robot.seat, element: index });
    }
    return null;
  },
});
