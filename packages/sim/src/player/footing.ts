import { innerRadius } from '../bodies/outline.ts';
import { straddles } from '../bodies/straddle.ts';
import { mapPoint } from '../maths/transform.ts';
import {
  add,
  addTimes,
  clamp,
  cross,
  distance,
  dot,
  leftOf,
  sub,
  times,
  type Vec,
  withPart,
  ZERO,
} from '../maths/vec.ts';
import { type Body, isAsleep, speedScaleOf, upOf } from '../model/body.ts';
import { type Footing, type Robot, withVelocity } from '../model/robot.ts';
import { bodyOf, holderOf, robotAt } from '../model/state.ts';
import type { Push, World } from '../model/world.ts';
import { isOver, mapDirection, type OpenPortal, partnerId } from '../portals/portal.ts';
import { TICK_RATE } from '../time.ts';
import { isUnderfoot } from './funnel.ts';
import { letGo } from './grab.ts';
import { moveWithLoad } from './grip.ts';
import { Foothold } from './reaction.ts';
import { groundUnder, isSteppingStone, isSupported, STEEPEST_FLOOR } from './support.ts';

/** m/s, at scale 1 and pace 1. A robot that leaves a surface faster than this is not standing on it. */
const LIFT_OFF = 1.5;

/** No rule looks further back than this many ticks. */
const MAX_AIR_TICKS = 60;

/** Works out what a robot stands on, from what pressed on it as it moved. */
export function updateFooting(world: World, robot: Robot): void {
  const body = bodyOf(world.state, robot.seat);
  if (!isAsleep(body)) footingFromPushes(world, robot, body);
  robot.ride = ZERO;
}

function footingFromPushes(world: World, robot: Robot, body: Body): void {
  const up = upOf(body);
  noteBounce(world, robot, body);
  // A light cube can spring up after the robot that has just jumped off it, and must not give it a second jump.
  const hasJumped = world.state.events.some((event) => event.type === 'jump' && event.body === body.id);
  const obstacles: Push[] = [];
  let support: Push | undefined;
  for (const push of world.pushes) {
    if (push.body !== body) continue;
    if (Math.abs(dot(push.normal, up)) < STEEPEST_FLOOR) obstacles.push(push);
    const isFlatter = support === undefined || dot(push.normal, up) > dot(support.normal, up);
    if (!hasJumped && isFlatter && bears(world, robot, push)) support = push;
  }
  const shoved = obstacles.find(({ by }) => by);
  robot.shoving = shoved ? Math.sign(cross(up, shoved.normal)) : 0;

  if (support === undefined) {
    // Walking off the top of a slope should not launch the robot.
    const rising = dot(sub(body.velocity, robot.footing?.velocity ?? body.velocity), up);
    if (rising > 0 && robot.flight === 'stepped')
      body.velocity = withPart(body.velocity, up, dot(body.velocity, up) - rising);
    leaveGround(world, robot);
    for (const { normal } of obstacles) stopDrifting(robot, up, normal);
    robot.airTicks = Math.min(MAX_AIR_TICKS, robot.airTicks + body.pace);
    return;
  }
  if (robot.airTicks > 0 && robot.fallSpeed > LIFT_OFF * speedScaleOf(body)) {
    world.state.events.push({ type: 'land', body: body.id, speed: robot.fallSpeed });
  }
  // Two robots could otherwise climb for ever, each on the cube that the other holds.
  const holder = support.by && holderOf(world.state, support.by);
  if (holder) letGo(world, holder);
  const { normal, surface, by } = support;
  const ground = by === null ? support : groundUnder(world, by);
  const steady = ground !== undefined;
  const sinking = Math.min(0, dot(ground?.velocity ?? ZERO, normal));
  const velocity = addTimes(velocityUnder(world, support), leftOf(normal), -surface.drift);
  // A pile on the ground gives a little as a robot lands on it, which must not spoil the next jump.
  const settled = steady && dot(velocity, normal) < sinking ? withPart(velocity, normal, sinking) : velocity;
  robot.footing = { normal, velocity: settled, grip: surface.grip, body: by?.id ?? null, isSteady: steady };
  robot.airTicks = 0;
  robot.flight = 'stepped';
}

/** Takes a robot off its footing, with the velocity of any platform that was carrying it. */
export function leaveGround(world: World, robot: Robot): void {
  const { footing, ride } = robot;
  if (footing === null) return;
  moveWithLoad(world, robot, ride);
  const body = bodyOf(world.state, robot.seat);
  const velocity = add(footing.velocity, ride);
  const across = leftOf(upOf(body));
  // A seesaw can whip round under a robot's feet. Only the sideways speed that the robot has shared in is kept.
  const own = dot(body.velocity, across);
  const shared = clamp(dot(velocity, across), Math.min(0, own), Math.max(0, own));
  robot.takeOff = withVelocity(footing, footing.isSteady ? velocity : withPart(velocity, across, shared));
  robot.footing = null;
  robot.ride = ZERO;
}

/** Notes that a platform has moved a body by `shift` in this tick. */
export function noteRide(world: World, body: Body, shift: Vec): void {
  const robot = robotAt(world.state, body.id);
  if (!robot?.footing) return;
  robot.ride = times(shift, TICK_RATE);
  if (robot.takeOff === null) return;
  // It has just landed, and from now on its velocity is counted from the platform's.
  const along = leftOf(robot.footing.normal);
  moveWithLoad(world, robot, times(along, -dot(robot.ride, along)));
}

/** A robot that has been carried into a wall does not set off again once it is past. */
function stopDrifting(robot: Robot, up: Vec, obstacle: Vec): void {
  const { takeOff } = robot;
  if (takeOff === null || cross(up, takeOff.velocity) * cross(up, obstacle) >= 0) return;
  robot.takeOff = withVelocity(takeOff, withPart(takeOff.velocity, leftOf(up), 0));
}

/** A bounce is not a jump, so letting go of the jump key must not cut it short. */
function noteBounce(world: World, robot: Robot, body: Body): void {
  const hasBounced = world.state.events.some((event) => event.type === 'bounce' && event.body === body.id);
  if (hasBounced && robot.footing === null && robot.flight !== 'flung') robot.flight = 'jumped';
}

/** Where a robot's feet meet the body that is its footing. It is null for a wall, or if the body has gone. */
export function footholdOf(world: World, rider: Body, footing: Pick<Footing, 'body' | 'normal'>): Foothold | null {
  const carrier = world.state.bodies.find(({ id }) => id === footing.body);
  if (carrier === undefined) return null;
  const feet = addTimes(rider.position, footing.normal, -innerRadius(rider));
  return new Foothold(world.level, carrier, portalBetween(world, rider, carrier)?.link ?? null, feet);
}

function velocityUnder(world: World, { body, by, normal, velocity }: Push): Vec {
  return (by && footholdOf(world, body, { body: by.id, normal })?.velocity) ?? velocity ?? ZERO;
}

/** The portal through which a robot touches a body, when either of them is part-way into it. */
function portalBetween({ open }: World, rider: Body, carrier: Body): OpenPortal | null {
  let nearest: OpenPortal | null = null;
  let least = distance(rider.position, carrier.position);
  for (const portal of open) {
    const gap = distance(mapPoint(portal.link.transform, rider.position), carrier.position) / portal.link.scale;
    if (gap >= least) continue;
    const isInFarEnd = open.some((end) => end.id === partnerId(portal.id) && straddles(carrier, end));
    if (isInFarEnd || straddles(rider, portal)) {
      nearest = portal;
      least = gap;
    }
  }
  return nearest;
}

function bears(world: World, robot: Robot, push: Push): boolean {
  const { body, by, normal, mayBeRim } = push;
  const up = upOf(body);
  if (dot(normal, up) < STEEPEST_FLOOR) return false;
  if (
    robot.footing === null &&
    dot(sub(body.velocity, velocityUnder(world, push)), normal) > LIFT_OFF * speedScaleOf(body)
  )
    return false;
  if (by) {
    const via = portalBetween(world, body, by);
    return isSteppingStone(by, body) || isSupported(world, by, body, via ? mapDirection(via.link, up) : up);
  }
  // A floor that a moving portal lifts out of the ground is throwing the robot, which must keep that speed when it stops.
  const isLifted = robot.flight === 'flung' && dot(velocityUnder(world, push), up) > LIFT_OFF * speedScaleOf(body);
  if (
    isLifted &&
    world.open.some((portal) => portal.link.motion && isUnderfoot(portal, body) && straddles(body, portal))
  )
    return false;
  // The rim of a floor portal is no footing for a robot whose centre is over the hole. Whatever blocks the hole is.
  const isOverHole = (portal: OpenPortal): boolean =>
    isUnderfoot(portal, body) && isOver(portal, body.position) && straddles(body, portal);
  return !(mayBeRim && world.open.some(isOverHole));
}
