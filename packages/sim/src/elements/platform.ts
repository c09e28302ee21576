import * as z from 'zod';
import type { Problem } from '../files/problems.ts';
import type { Slab } from '../level/faces.ts';
import { at, id, point, power, toVec } from '../level/fields.ts';
import { cornersOfBox, wallsOfSlab } from '../level/slab.ts';
import { type Wall, wallsAround } from '../level/wall.ts';
import type { Box } from '../maths/box.ts';
import { addTimes, approach, clamp, distance, sub, times, unit, type Vec } from '../maths/vec.ts';
import { TICK_RATE, TICK_SECONDS } from '../time.ts';
import { carry, NUDGE } from './carry.ts';
import { defineKind } from './kind.ts';
import { checkInAir } from './references.ts';
import { count, measure, type StatusOf } from './status.ts';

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
  thickness: z.number().min(0.1).max(32).default(0.5).describe('In metres'),
  surface: z.enum(['metal', 'panel']).default('metal').describe('Guns can put portals on panel'),
});

type Spec = z.output<typeof schema>;

const statusSchema = z.strictObject({
  /** Metres along its track. */
  travelled: measure,
  isOutbound: z.boolean(),
  /** Ticks for which it has paused. */
  waited: count,
  /** m/s along its track in the last tick. Only a platform that can have a portal on it has this. */
  rate: measure.optional(),
});

type Status = StatusOf<typeof statusSchema>;

const trackOf = (spec: Spec): Vec => unit(sub(toVec(spec.to), toVec(spec.at)));

export function platformCentre(spec: Spec, travelled: number): Vec {
  return addTimes(toVec(spec.at), trackOf(spec), travelled);
}

function boxAt(spec: Spec, travelled: number): Box {
  const { x, y } = platformCentre(spec, travelled);
  const across = spec.width / 2;
  const up = spec.thickness / 2;
  return { left: x - across, bottom: y - up, right: x + across, top: y + up };
}

function slabOf(spec: Spec, { travelled, rate = 0 }: Status): Slab {
  const velocity = times(trackOf(spec), rate);
  return { box: boxAt(spec, travelled), velocity, material: spec.surface };
}

/** Which way it is to go in this tick, and how far along its track that would end. Null for a shuttle that is off. */
function courseOf(spec: Spec, status: Status, isRunning: boolean): { isOutbound: boolean; goal: number } | null {
  if (spec.moves === 'shuttle' && !isRunning) return null;
  const isOutbound = spec.moves === 'shuttle' ? status.isOutbound : isRunning;
  return { isOutbound, goal: isOutbound ? distance(toVec(spec.at), toVec(spec.to)) : 0 };
}

/** After a tick at the end of its track, or blocked. A shuttle turns back from either. */
function paused(spec: Spec, status: Status): Status {
  if (spec.moves !== 'shuttle') return status;
  const turns = status.waited === PAUSE_TICKS;
  const { travelled, rate } = status;
  const isOutbound = status.isOutbound !== turns;
  const waited = turns ? 0 : status.waited + 1;
  return rate === undefined ? { travelled, isOutbound, waited } : { travelled, isOutbound, waited, rate };
}

export function atRate(status: Status, rate: number): Status {
  const { travelled, isOutbound, waited } = status;
  return rate === status.rate ? status : { travelled, isOutbound, waited, rate };
}

/** Metres from the end of its track at which it has arrived: more than the rounding of its strides adds up to. */
const ARRIVED = 1e-10;

/** The status of a platform that can have a portal on it, after one more tick. */
export function driven(spec: Spec, status: Status, isRunning: boolean, isBlocked: boolean): Status {
  const course = courseOf(spec, status, isRunning);
  const still = atRate(status, 0);
  if (course === null) return still;
  const { isOutbound, goal } = course;
  if (isBlocked || status.travelled === goal) return paused(spec, still);
  const rate = clamp((goal - status.travelled) * TICK_RATE, -spec.speed, spec.speed);
  const travelled = status.travelled + rate * TICK_SECONDS;
  return { travelled: Math.abs(goal - travelled) < ARRIVED ? goal : travelled, isOutbound, waited: 0, rate };
}

const START: Status = { travelled: 0, isOutbound: true, waited: 0 };

/**
 * A slab on a straight track. It carries what rests on it and pushes what is in its way, but stops sooner than crush.
 * One that can have a portal on it is moved by portal-platforms.ts instead of its `update`.
 */
export const platform = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A slab that carries things along a straight track.',
  example: { at: [7, 1.3], to: [12, 6] },
  start: START,
  begin: (spec, { file, portalPlatforms }): Status =>
    portalPlatforms.some((index) => file.elements[index] === spec) ? { ...START, rate: 0 } : START,
  check: (spec, { grid }): Problem[] => checkInAir(grid, ['to'], spec.to),
  slab: slabOf,
  barriers: (spec, status, index): Wall[] =>
    status.rate === undefined
      ? wallsAround(cornersOfBox(boxAt(spec, status.travelled)), index)
      : wallsOfSlab(slabOf(spec, status), index),
  between: (before, after, share): Status => ({
    ...after,
    travelled: before.travelled + share * (after.travelled - before.travelled),
  }),
  update(spec, status, { world, index, isRunning }): Status {
    const course = courseOf(spec, status, isRunning);
    if (course === null || status.rate !== undefined) return status;
    const { isOutbound, goal } = course;
    const stride = spec.speed * TICK_SECONDS;
    // With no room for a whole stride it edges on, which gives a pendulum time to swing aside.
    for (const most of status.travelled === goal ? [] : stride > NUDGE ? [stride, NUDGE] : [stride]) {
      const travelled = approach(status.travelled, goal, most);
      const shift = sub(platformCentre(spec, travelled), platformCentre(spec, status.travelled));
      const slab = { corners: cornersOfBox(boxAt(spec, status.travelled)), shift };
      if (carry(world, index, slab)) return { travelled, isOutbound, waited: 0 };
    }
    return paused(spec, status);
  },
});
