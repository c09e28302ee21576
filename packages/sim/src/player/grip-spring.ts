// Where a grip wants its load, and the damped spring that draws it there.

import { innerRadius, outerRadius } from '../bodies/outline.ts';
import { mapPoint } from '../maths/transform.ts';
import { addTimes, clamp, leftOf, limitLength, sub, times, type Vec } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import type { Hold, Robot } from '../model/robot.ts';
import { bodyOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { heightOver, isOver, type Link, type OpenPortal, offsetAlong } from '../portals/portal.ts';
import { aimDirection } from './input.ts';
import { velocityBeyond } from './reaction.ts';

/** The grip is a spring, per kilogram: at pace 1, 20 radians a second, just short of critical damping. */
const STIFFNESS = 400;
const DAMPING = 36;

/** Metres of stretch, at scale 1, past which the spring pulls no harder. It caps a swing at 10 m/s. */
const MAX_STRETCH = 0.9;

/** Metres between a robot and what it holds, at scale 1. */
const HOLD_GAP = 0.2;

/** The acceleration of a load, relative to its holder, that would bring it to where it is wanted at a given pace. */
export function springOn(world: World, robot: Robot, load: Body, via: OpenPortal | null, pace: number): Vec {
  const holder = bodyOf(world.state, robot.seat);
  const point = holdPoint(world, robot.hold as Hold, holder, outerRadius(load) / (via?.link.scale ?? 1), via);
  const target = via ? mapPoint(via.link.transform, point) : point;
  const stretch = limitLength(sub(target, load.position), MAX_STRETCH * holder.scale * (via?.link.scale ?? 1));
  return addTimes(times(stretch, STIFFNESS * pace * pace), lagOf(holder, load, via?.link ?? null), dampingOf(pace));
}

/** The velocity that a load lacks to keep up with its holder, on the load's side. */
export const lagOf = (holder: Body, load: Body, via: Link | null): Vec =>
  sub(velocityBeyond(via, holder.velocity), load.velocity);

/** The m/s² that the spring gives for each m/s of lag. */
export const dampingOf = (pace: number): number => DAMPING * pace;

/** Where a robot wants what it holds: along its aim, but lined up with any portal that the load has to pass. */
function holdPoint(world: World, hold: Hold, holder: Body, radius: number, via: OpenPortal | null): Vec {
  const arm = innerRadius(holder) + HOLD_GAP * holder.scale + radius;
  const point = addTimes(holder.position, aimDirection(hold.aim), arm);
  const isAtMouth = (portal: OpenPortal): boolean => {
    const height = heightOver(portal, holder.position);
    const nearest = Math.min(height - innerRadius(holder), heightOver(portal, point) - radius);
    return height >= 0 && isOver(portal, holder.position) && nearest < radius;
  };
  const mouth = via ?? world.open.find(isAtMouth);
  if (mouth === undefined) return point;
  const offset = offsetAlong(mouth, point);
  const room = Math.max(0, mouth.halfWidth - radius);
  return addTimes(point, leftOf(mouth.normal), clamp(offset, -room, room) - offset);
}
