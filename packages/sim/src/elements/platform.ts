import * as z from 'zod';
import { type Body, wakeNear } from '../bodies/body.ts';
import { areApart, fitsAt } from '../bodies/free-space.ts';
import { cornersOf, outerRadius } from '../bodies/outline.ts';
import { pileOn, restsOn } from '../bodies/pile.ts';
import type { Problem } from '../files/problems.ts';
import { at, id, point, power, toVec } from '../level/fields.ts';
import { checkInAir } from '../level/references.ts';
import { isSideOf, type Wall, wallsAround } from '../level/wall.ts';
import { add, addTimes, approach, distance, dot, sub, unit, type Vec, vec } from '../maths/vec.ts';
import { TICK_SECONDS } from '../time.ts';
import type { World } from '../world.ts';
import { defineKind } from './kind.ts';

/** Metres. */
export const PLATFORM_THICKNESS = 0.5;

/** Ticks for which a shuttle waits at each end, so that there is time to step on. */
const PAUSE_TICKS = 60;

/** Metres by which a platform must enter a body to be pushing it. One that only rests against it overlaps by less. */
const PUSH = 0.02;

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

interface Status {
  /** Metres along its track. */
  readonly travelled: number;
  readonly isOutbound: boolean;
  readonly waited: number;
}

export function platformCentre(spec: Spec, travelled: number): Vec {
  return addTimes(toVec(spec.at), unit(sub(toVec(spec.to), toVec(spec.at))), travelled);
}

function slabAt(spec: Spec, travelled: number): Vec[] {
  const [centre, x, y] = [platformCentre(spec, travelled), spec.width / 2, PLATFORM_THICKNESS / 2];
  return [vec(-x, -y), vec(x, -y), vec(x, y), vec(-x, y)].map((corner) => add(centre, corner));
}

/** A slab on a straight track. It carries what rests on it and pushes what is in its way, but stops sooner than crush. */
export const platform = defineKind(schema, {
  start: { travelled: 0, isOutbound: true, waited: 0 } as Status,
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
    const travelled = approach(status.travelled, goal, spec.speed * TICK_SECONDS);
    if (travelled !== status.travelled && carry(world, spec, index, status.travelled, travelled)) {
      return { travelled, isOutbound, waited: 0 };
    }
    if (!isShuttle) return status;
    // A shuttle that is blocked turns back too.
    const turns = status.waited === PAUSE_TICKS;
    return { travelled: status.travelled, isOutbound: isOutbound !== turns, waited: turns ? 0 : status.waited + 1 };
  },
});

/** Moves the bodies that a platform takes with it, unless one in its way has nowhere to go. Returns whether it can move. */
function carry(world: World, spec: Spec, index: number, from: number, to: number): boolean {
  const centre = platformCentre(spec, from);
  const shift = sub(platformCentre(spec, to), centre);
  const [slab, moved] = [slabAt(spec, from), slabAt(spec, to)];
  const free = world.state.bodies.filter((body) => !body.build.isJointed);
  const near = free.filter((body) => distance(body.position, centre) < spec.width + outerRadius(body));
  const isAhead = (body: Body, of: Vec): boolean => dot(sub(body.position, of), shift) > 0;
  const pushed = near.filter((body) => isAhead(body, centre) && !areApart(cornersOf(body), moved, PUSH));
  for (const pusher of pushed) {
    const corners = cornersOf(pusher).map((corner) => add(corner, shift));
    const isNext = (body: Body): boolean => isAhead(body, pusher.position) && !areApart(cornersOf(body), corners, PUSH);
    pushed.push(...free.filter((body) => !pushed.includes(body) && isNext(body)));
  }
  const others = { ...world, barriers: world.barriers.filter((wall) => !isSideOf(index, wall)) };
  const canMove = (body: Body): boolean => fitsAt(others, body, add(body.position, shift));
  if (!pushed.every(canMove)) return false;

  const base = [...pushed, ...near.filter((body) => !pushed.includes(body) && restsOn(body, slab))];
  for (const body of pileOn(base, free).filter(canMove)) body.position = add(body.position, shift);
  wakeNear(world.state.bodies, centre, spec.width);
  return true;
}
