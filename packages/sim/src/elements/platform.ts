import * as z from 'zod';
import type { Problem } from '../files/problems.ts';
import { at, id, point, power, toVec } from '../level/fields.ts';
import { type Wall, wallsAround } from '../level/wall.ts';
import { add, addTimes, approach, distance, sub, unit, type Vec, vec } from '../maths/vec.ts';
import { TICK_SECONDS } from '../time.ts';
import { carry, NUDGE } from './carry.ts';
import { defineKind } from './kind.ts';
import { checkInAir } from './references.ts';
import { count, measure, type StatusOf } from './status.ts';

/** How thick a platform is, in metres. */
export const PLATFORM_THICKNESS = 0.5;

/** Ticks for which a shuttle waits at each end, so that there is time to step on. */
const PAUSE_TICKS = 60;

const schema = z.strictObject({
  type: z.literal('platform'),
  id,
  at,
  to: point.describe('Its centre at the far end of its track'),
  width: z.number().min(1).max(32).default(3).describe('In metres'),
  speed: z.number().min(0.1).max(8).default(3).describe('In m/s'),
  moves: z
    .enum(['shuttle', 'follow'])
    .default('shuttle')
    .describe('A shuttle goes to and fro while it is on. A follower goes out while it is on, and back while it is off'),
  inputs: power,
});

type Spec = z.output<typeof schema>;

const statusSchema = z.strictObject({
  /** Metres along its track. */
  travelled: measure,
  isOutbound: z.boolean(),
  /** Ticks for which it has paused. */
  waited: count,
});

type Status = StatusOf<typeof statusSchema>;

export function platformCentre(spec: Spec, travelled: number): Vec {
  return addTimes(toVec(spec.at), unit(sub(toVec(spec.to), toVec(spec.at))), travelled);
}

function slabAt(spec: Spec, travelled: number): Vec[] {
  const [centre, x, y] = [platformCentre(spec, travelled), spec.width / 2, PLATFORM_THICKNESS / 2];
  return [vec(-x, -y), vec(x, -y), vec(x, y), vec(-x, y)].map((corner) => add(centre, corner));
}

/** A slab on a straight track. It carries what rests on it and pushes what is in its way, but stops sooner than crush. */
export const platform = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A slab that carries things along a straight track.',
  example: { at: [7, 1.3], to: [12, 6] },
  start: { travelled: 0, isOutbound: true, waited: 0 },
  check: (spec, { grid }): Problem[] => checkInAir(grid, ['to'], spec.to),
  barriers: (spec, { travelled }, index): Wall[] => wallsAround(slabAt(spec, travelled), index),
  between: (before, after, share): Status => ({
    ...after,
    travelled: before.travelled + share * (after.travelled - before.travelled),
  }),
  update(spec, status, { world, index, isRunning }): Status {
    const isShuttle = spec.moves === 'shuttle';
    if (isShuttle && !isRunning) return status;
    const isOutbound = isShuttle ? status.isOutbound : isRunning;
    const goal = isOutbound ? distance(toVec(spec.at), toVec(spec.to)) : 0;
    const stride = spec.speed * TICK_SECONDS;
    // With no room for a whole stride it edges on, which gives a pendulum time to swing aside.
    for (const most of status.travelled === goal ? [] : stride > NUDGE ? [stride, NUDGE] : [stride]) {
      const travelled = approach(status.travelled, goal, most);
      const shift = sub(platformCentre(spec, travelled), platformCentre(spec, status.travelled));
      const slab = { corners: slabAt(spec, status.travelled), shift };
      if (carry(world, index, slab)) return { travelled, isOutbound, waited: 0 };
    }
    if (!isShuttle) return status;
    // A shuttle that is blocked turns back too.
    const turns = status.waited === PAUSE_TICKS;
    return { travelled: status.travelled, isOutbound: isOutbound !== turns, waited: turns ? 0 : status.waited + 1 };
  },
});
