// Guides robots into floor portals. Cubes get no such help: they follow the fling model exactly.
// Speeds and times here are for a robot of pace 1.

import { fallTime } from '@throughline/fling';
import { innerRadius } from '../bodies/outline.ts';
import { admits } from '../bodies/straddle.ts';
import { castRay } from '../level/ray.ts';
import { withVeils } from '../level/veil.ts';
import { approach, clamp, distance, dot, leftOf, sub, unit, type Vec, withPart } from '../maths/vec.ts';
import { accelerationScaleOf, type Body, gravityOn, speedScaleOf, upOf } from '../model/body.ts';
import type { Robot } from '../model/robot.ts';
import type { World } from '../model/world.ts';
import { heightOver, isOver, type OpenPortal, offsetAlong, velocityOf } from '../portals/portal.ts';
import { TICK_SECONDS } from '../time.ts';

/** Ticks after leaving the ground in which a robot counts as stepping into a portal. It sinks to its waist in 15. */
const STEP_IN_TICKS = 24;

/** How fast a robot that steps in is drawn to the middle, per second. */
const STEP_IN_RATE = 9;

/** Metres from the middle, at scale 1, past which it is drawn no faster. A wide portal would otherwise be a catapult. */
const STEP_IN_REACH = 1;

/** Metres beyond a portal's rim, at scale 1, from which a falling robot is still guided in. */
const CATCH_MARGIN = 0.9;

/** m/s² at scale 1: a little gentler than a player's own steering. */
const GUIDE_GRIP = 40;

/** m/s across the portal, at scale 1. Anything faster is a fling on its way somewhere else. */
const MAX_GUIDED_SPEED = 8;

/** Seconds. Chasing the exact middle in the last instants would only bend the fling that follows. */
const LEAST_GUIDE_SECONDS = 0.06;

/** Whether a portal lies flat in a body's floor, and is one that it fits through. */
export function isUnderfoot(portal: OpenPortal, body: Body): boolean {
  return portal.facing === ((body.down + 4) & 7) && admits(portal, body) && portal.halfWidth > innerRadius(body);
}

const velocityOver = (portal: OpenPortal, body: Body): Vec => sub(body.velocity, velocityOf(portal));

/** Steers a robot that is on its way into a floor portal. Returns whether it did, in place of the player. */
export function funnel(world: World, robot: Robot, body: Body, steer: number): boolean {
  if (robot.footing !== null) return false;
  const below = world.open.filter(
    (portal) =>
      isUnderfoot(portal, body) &&
      heightOver(portal, body.position) >= 0 &&
      dot(velocityOver(portal, body), upOf(body)) <= 0,
  );
  const steppedOff = robot.flight === 'stepped' && robot.airTicks < STEP_IN_TICKS;
  // Steering always wins over the guide, so nobody is trapped in an endless fall.
  return below.some(
    (portal) => (steppedOff && stepIn(body, portal)) || (steer === 0 && guide(world, robot, body, portal)),
  );
}

/** At a run a robot would skim right over the hole. */
function stepIn(body: Body, portal: OpenPortal): boolean {
  if (!isOver(portal, body.position) || heightOver(portal, body.position) > 1.2 * innerRadius(body)) return false;
  const most = STEP_IN_REACH * body.scale;
  slideOver(portal, body, -STEP_IN_RATE * body.pace * clamp(offsetAlong(portal, body.position), -most, most));
  return true;
}

function guide(world: World, robot: Robot, body: Body, portal: OpenPortal): boolean {
  const along = leftOf(portal.normal);
  const velocity = velocityOver(portal, body);
  const pull = -dot(gravityOn(body, world.level.file.gravity), portal.normal);
  const seconds = fallTime(heightOver(portal, body.position), -dot(velocity, portal.normal), pull);
  const offset = offsetAlong(portal, body.position);
  const speed = dot(velocity, along);
  if (Math.abs(speed) > MAX_GUIDED_SPEED * speedScaleOf(body)) return false;
  // With no key held, a robot stops drifting almost at once, unless it was flung.
  const landing = robot.flight === 'flung' ? offset + speed * seconds : offset;
  const isNear = seconds < Infinity && Math.abs(landing) < portal.halfWidth + CATCH_MARGIN * body.scale;
  if (!isNear || !sees(world, body, portal)) return false;
  const wanted = -offset / Math.max(seconds, LEAST_GUIDE_SECONDS / body.pace, TICK_SECONDS);
  slideOver(portal, body, approach(speed, wanted, GUIDE_GRIP * accelerationScaleOf(body) * TICK_SECONDS));
  return true;
}

/** Sets a body's speed across a portal, measured from the portal. */
function slideOver(portal: OpenPortal, body: Body, speed: number): void {
  const along = leftOf(portal.normal);
  body.velocity = withPart(body.velocity, along, speed + dot(velocityOf(portal), along));
}

function sees(world: World, body: Body, portal: OpenPortal): boolean {
  const reach = distance(portal.at, body.position) - innerRadius(body) / 2;
  const ray = { from: body.position, direction: unit(sub(portal.at, body.position)), reach };
  return (
    reach <= 0 || castRay(world.level.grid, withVeils(world.barriers, world.level, body), ray, () => true) === null
  );
}
