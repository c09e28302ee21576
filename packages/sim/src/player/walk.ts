// Speeds and accelerations here are for a robot of scale 1 and pace 1, and grow with both.

import { wrapAngle } from '../maths/exact.ts';
import { facingAngle } from '../maths/facing.ts';
import { addTimes, approach, clamp, dot, leftOf, sub, times, unit, type Vec, withPart, ZERO } from '../maths/vec.ts';
import {
  accelerationScaleOf,
  type Body,
  gravityOn,
  inertialMassOf,
  isAsleep,
  isQuick,
  rightOf,
  speedScaleOf,
  upOf,
  wake,
} from '../model/body.ts';
import type { Footing, Robot } from '../model/robot.ts';
import { bodyOf, robotAt, type State } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { TICK_SECONDS } from '../time.ts';
import { footholdOf } from './footing.ts';
import { funnel } from './funnel.ts';
import { moveLoad } from './grip.ts';
import { type Input, moveOf } from './input.ts';
import { jump } from './jump.ts';
import { reducedMass } from './reaction.ts';

/** m/s. */
const RUN_SPEED = 7;

/** m/s². Full speed takes five ticks on the ground and ten in the air. */
const GROUND_ACCELERATION = 90;
const AIR_ACCELERATION = 45;

/**
 * m/s², which is 2,800 N for a robot's 70 kg, and the share of that which is lost at a full run. So a plain cube hardly
 * slows a robot, a doubled one goes at a walk, and 250 kg takes two.
 */
const [SHOVE_GRIP, SHOVE_FADE] = [40, 0.9];

/** m/s². Steering against a fling is weak, so that a key held a moment too long doesn't spoil it. */
const FLING_GRIP = 12;

/** Radians a second at which the picture of a robot rights itself after a portal. */
const RIGHTING_SPEED = 11;

/** The cosine of the angle by which a held direction may wander and still be the same one. */
const SAME_DIRECTION = 0.7;

/** Turns a player's keys into their robot's velocity for this tick. */
export function walk(world: World, robot: Robot, input: Input): void {
  const body = bodyOf(world.state, robot.seat);
  noteHeld(robot, moveOf(input));
  const steer = steerOf(robot, body);
  if (steer !== 0 || input.pressed !== 0 || isOnMovingBody(world.state, robot)) wake(body);

  if (robot.footing) {
    robot.takeOff = null;
    if (!isQuick(body)) run(world, robot, robot.footing, TICK_SECONDS);
    keepToGround(body, robot.footing);
  } else {
    const before = body.velocity;
    if (!funnel(world, robot, body, steer)) steerInAir(robot, body, steer);
    moveLoad(world, robot, sub(body.velocity, before));
  }
  jump(world, robot, body, input);
  robot.fallSpeed = -dot(body.velocity, upOf(body));

  const tilt = wrapAngle(body.angle - facingAngle(body.down + 2));
  if (tilt !== 0)
    body.angle = wrapAngle(facingAngle(body.down + 2) + approach(tilt, 0, RIGHTING_SPEED * body.pace * TICK_SECONDS));
}

/** The part of gravity that acts on a body. A robot feels none along its footing, so it stands still on a slope. */
export function weightOnFooting(state: State, body: Body, gravity: Vec): Vec {
  const normal = robotAt(state, body.id)?.footing?.normal;
  return normal ? times(normal, dot(gravity, normal)) : gravity;
}

/** A robot has no friction, so only its own legs keep it on a partner or a cube that sets off under it. */
function isOnMovingBody({ bodies }: State, { footing }: Robot): boolean {
  if (footing === null || footing.body === null) return false;
  return bodies.some(({ id, stillness }) => id === footing.body && stillness === 0);
}

function noteHeld(robot: Robot, held: Vec): void {
  if (dot(unit(held), unit(robot.held)) < SAME_DIRECTION) robot.carried = null;
  robot.held = held;
}

/** How hard the player steers along the robot's floor, from -1 to 1. */
function steerOf({ carried, held }: Robot, body: Body): number {
  // On a floor that gravity has tilted by 45 degrees, one key still means full speed.
  const gain = body.down % 2 === 1 ? Math.SQRT2 : 1;
  return clamp(gain * dot(carried ?? held, rightOf(body)), -1, 1);
}

/** What a robot's legs do on the ground in `seconds`. */
export function run(world: World, robot: Robot, footing: Footing, seconds: number): void {
  const body = bodyOf(world.state, robot.seat);
  const steer = steerOf(robot, body);
  const isShoving = robot.shoving * steer > 0;
  const along = times(leftOf(footing.normal), -1);
  const target = dot(footing.velocity, along) + steer * RUN_SPEED * speedScaleOf(body);
  const shareOfRun = Math.min(1, Math.abs(dot(body.velocity, along)) / (RUN_SPEED * speedScaleOf(body)));
  const grip = isShoving ? SHOVE_GRIP * (1 - SHOVE_FADE * shareOfRun) : GROUND_ACCELERATION;
  // To speed up to the right, its feet push to the left.
  const traction = Math.min(1, footing.grip[target > dot(body.velocity, along) ? 1 : 0]);
  const foothold = footing.isSteady || isAsleep(body) ? null : footholdOf(world, body, footing);
  // What is underfoot gives way, which makes up the rest of the difference in speed.
  const share = foothold ? reducedMass(foothold.massAlong(along), inertialMassOf(body)) / inertialMassOf(body) : 1;
  const most = traction * grip * accelerationScaleOf(body) * seconds;
  const change = clamp(share * (target - dot(body.velocity, along)), -most, most);
  body.velocity = addTimes(body.velocity, along, change);
  // The feet also bear the weight that would have slid the robot down a slope.
  const slide = dot(gravityOn(body, world.level.file.gravity), along) * seconds;
  foothold?.push(times(along, (slide - change) * inertialMassOf(body)));
}

/** Running up a slope must not turn into a hop when the ground levels out. */
function keepToGround(body: Body, footing: Footing): void {
  const lift = dot(sub(body.velocity, footing.velocity), footing.normal);
  if (lift > 0) body.velocity = sub(body.velocity, times(footing.normal, lift));
}

function steerInAir(robot: Robot, body: Body, steer: number): void {
  const right = rightOf(body);
  // It steers as if the ground that it left were still under it, so a jump on a belt or a platform comes down in place.
  const drift = robot.flight === 'flung' ? 0 : dot(robot.takeOff?.velocity ?? ZERO, right);
  const speed = dot(body.velocity, right) - drift;
  const top = RUN_SPEED * speedScaleOf(body);
  const isFast = Math.abs(speed) > top;
  // Nothing but the player slows a fling.
  if ((isFast || robot.flight === 'flung') && steer * speed >= 0 && Math.abs(speed) >= Math.abs(steer) * top) return;
  const grip = (isFast ? FLING_GRIP : AIR_ACCELERATION) * accelerationScaleOf(body);
  body.velocity = withPart(body.velocity, right, drift + approach(speed, steer * top, grip * TICK_SECONDS));
}
