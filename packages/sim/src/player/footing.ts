import { type Body, isAsleep, upOf } from '../bodies/body.ts';
import { addTimes, cross, dot, leftOf, sub, type Vec, withPart, ZERO } from '../maths/vec.ts';
import { isOver } from '../portals/portal.ts';
import { straddles } from '../portals/straddle.ts';
import { bodyOf, type Push, type World } from '../world.ts';
import { isUnderfoot } from './funnel.ts';
import { holderOf, letGo } from './grab.ts';
import type { Robot } from './robot.ts';

/** The cosine of the steepest floor, a little past 45 degrees. */
const STEEPEST_FLOOR = 0.65;

/** m/s, at scale 1. A robot that leaves a surface faster than this is not standing on it. */
const LIFT_OFF = 1.5;

/** No rule looks further back than this many ticks. */
const MAX_AIR_TICKS = 60;

/** Works out what a robot stands on, from what pressed on it as it moved. */
export function feelFooting(world: World, robot: Robot): void {
  const body = bodyOf(world.state, robot.seat);
  if (isAsleep(body)) return;
  const up = upOf(body);
  const obstacle = world.pushes.find(
    (push) => push.body === body && push.by && Math.abs(dot(push.normal, up)) < STEEPEST_FLOOR,
  );
  robot.shoving = obstacle ? Math.sign(cross(up, obstacle.normal)) : 0;
  feelBounce(world, robot, body);
  const [support] = world.pushes
    .filter((push) => push.body === body && bears(world, robot, push))
    .sort((a, b) => dot(b.normal, up) - dot(a.normal, up));

  if (support === undefined) {
    // Walking off the top of a slope should not launch the robot.
    const rising = dot(sub(body.velocity, robot.footing?.velocity ?? body.velocity), up);
    if (rising > 0 && robot.flight === 'stepped')
      body.velocity = withPart(body.velocity, up, dot(body.velocity, up) - rising);
    robot.footing = null;
    robot.airTicks = Math.min(MAX_AIR_TICKS, robot.airTicks + 1);
    return;
  }
  if (robot.airTicks > 0 && robot.fallSpeed > LIFT_OFF * body.scale) {
    world.state.events.push({ type: 'land', body: body.id, speed: robot.fallSpeed });
  }
  // Two robots could otherwise climb for ever, each on the cube that the other holds.
  const holder = support.by && holderOf(world.state, support.by);
  if (holder) letGo(world, holder);
  const { normal, surface, by } = support;
  const velocity = addTimes(velocityUnder(body, by), leftOf(normal), -surface.drift);
  robot.footing = { normal, velocity, grip: surface.grip };
  robot.airTicks = 0;
  robot.flight = 'stepped';
}

/** A bounce is no jump of the robot's own: letting go of the key must not cut it short. */
function feelBounce(world: World, robot: Robot, body: Body): void {
  const hasBounced = world.state.events.some((event) => event.type === 'bounce' && event.body === body.id);
  if (hasBounced && robot.footing === null && robot.flight !== 'flung') robot.flight = 'jumped';
}

/** A jointed body carries its rider round as it turns. A loose one that rolls would only throw the robot off. */
function velocityUnder(rider: Body, carrier: Body | null): Vec {
  if (!carrier?.build.isJointed) return carrier?.velocity ?? ZERO;
  return addTimes(carrier.velocity, leftOf(sub(rider.position, carrier.position)), carrier.spin);
}

function bears(world: World, robot: Robot, { body, by, normal }: Push): boolean {
  if (dot(normal, upOf(body)) < STEEPEST_FLOOR) return false;
  if (robot.footing === null && dot(sub(body.velocity, velocityUnder(body, by)), normal) > LIFT_OFF * body.scale)
    return false;
  // A falling cube is no footing, or dropping one would allow a jump in mid-air.
  if (by) return isSupported(world, by, body);
  // The rim of a floor portal is no footing for a robot whose centre is over the hole.
  return !world.open.some(
    (portal) => isUnderfoot(portal, body) && isOver(portal, body.position) && straddles(body, portal),
  );
}

function isSupported(world: World, body: Body, rider: Body): boolean {
  if (isAsleep(body) || body.build.isJointed || holderOf(world.state, body)) return true;
  return world.pushes.some((push) => push.body === body && push.by !== rider && dot(push.normal, upOf(rider)) > 0);
}
