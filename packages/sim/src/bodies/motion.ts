import { SKIN } from '../engine/planck.ts';
import { isSolidAt } from '../level/tiles.ts';
import { boxAround } from '../maths/box.ts';
import { wrapAngle } from '../maths/exact.ts';
import { addTimes, clamp, length, limitLength, type Vec, withPart, ZERO } from '../maths/vec.ts';
import { holderOf } from '../player/grab.ts';
import { heightOver, isOver } from '../portals/portal.ts';
import { floatsIn, holdOnPlane } from '../portals/settle.ts';
import { ROUNDING } from '../portals/straddle.ts';
import { TICK_SECONDS } from '../time.ts';
import type { World } from '../world.ts';
import { type Body, isAsleep, MAX_SPIN, SLEEP_TICKS, wake } from './body.ts';
import { trueBounce } from './bounce.ts';
import { collide, wallsNear } from './collide.ts';
import { fly, followSolver, type Substep } from './flight.ts';
import { accelerationOf, damp, twistOn } from './forces.ts';
import { groupsOf } from './groups.ts';
import { type Mover, moverOf } from './halves.ts';
import { innerRadius, outerRadius, tumbles } from './outline.ts';

/**
 * How far a body may move in one substep: this share of its inner radius, so that it is seen part-way into a portal or
 * another body before its centre gets there. The bounds are in metres: fast throws escaped with strides of 2 m.
 */
const STRIDE = { share: 0.9, least: 0.05, most: 0.5 };

/** Box2D's thresholds of stillness, in m/s for a body of scale 1 and in radians a second. */
const STILL = { speed: 0.01, spin: 0.035 };

/** The share of its drift and spin that a floating body keeps each second. Nothing else would stop it. */
const FLOAT_DAMPING = 0.01;

/** Moves every body through one tick, in as many substeps as the fastest needs. */
export function moveBodies(world: World): void {
  const { bodies } = world.state;
  if (bodies.every(isAsleep)) return;
  for (let left = TICK_SECONDS; left > 0; ) {
    const seconds = left / substepsIn(world, left);
    world.pushes.length = 0;
    for (const group of groupsOf(
      bodies.map((body) => moverOf(body, world.open)),
      world.level.joints,
    )) {
      // A sleeper beside something awake is solved with it, and stays asleep unless that moves it.
      if (!group.every(({ body }) => isAsleep(body))) moveGroup(world, group, { start: TICK_SECONDS - left, seconds });
    }
    left -= seconds;
  }
  for (const body of bodies) updateSleep(body);
}

function substepsIn(world: World, seconds: number): number {
  const boost = Math.max(1, ...world.open.map(({ link }) => link.efficiency));
  let strides = 1;
  for (const body of world.state.bodies) {
    const stride = clamp(STRIDE.share * innerRadius(body), STRIDE.least, STRIDE.most);
    const swing = body.build.aspect > 1 ? Math.abs(body.spin) * outerRadius(body) : 0;
    const speed = length(body.velocity) + swing + world.level.file.gravity * body.scale * seconds;
    strides = Math.max(strides, (speed * boost * seconds) / stride);
  }
  return Math.ceil(strides);
}

function moveGroup(world: World, group: readonly Mover[], substep: Substep): void {
  const { seconds } = substep;
  const { gravity, maxSpeed } = world.level.file;
  const starts = group.map(({ body, straddled }) => {
    const isLoose = tumbles(body) && !holderOf(world.state, body);
    const float = isLoose ? straddled.find((portal) => floatsIn(body, portal, gravity)) : undefined;
    let acceleration = accelerationOf(world, body, seconds);
    if (float) {
      holdOnPlane(body, float);
      damp(body, FLOAT_DAMPING, seconds);
      acceleration = withPart(acceleration, float.normal, 0);
    }
    const velocity = addTimes(body.velocity, acceleration, body.owed);
    // Half of the substep's acceleration before the solve and half after puts a body exactly on its parabola.
    body.velocity = addTimes(velocity, acceleration, seconds / 2);
    const twist = twistOn(body);
    body.spin += twist * (body.owed + seconds / 2);
    return { body, float, position: body.position, velocity, acceleration, twist };
  });

  const touched = isClear(world, group, seconds) ? null : collide(world, group, seconds);

  for (const { body, float, position, velocity, acceleration, twist } of starts) {
    const solved = touched?.has(body) ?? false;
    body.owed = solved ? seconds / 2 : 0;
    if (solved) {
      if (body.build.restitution > 0)
        trueBounce(world, body, { position, velocity, acceleration }, touched?.get(body) ?? position, seconds);
      if (float && floatsIn(body, float, gravity)) holdOnPlane(body, float);
      else followSolver(world, body, position, substep);
    } else {
      body.contacts = [];
      body.velocity = velocity;
      if (float) drift(body, acceleration, seconds);
      else fly(world, body, acceleration, substep);
      body.spin += (twistOn(body) * seconds) / 2;
      // However weak the pull, nothing falls asleep in mid-air.
      if (!float && (gravity > 0 || twist !== 0)) wake(body);
    }
    damp(body, body.build.damping, seconds);
    body.velocity = limitLength(body.velocity, maxSpeed);
    body.spin = clamp(body.spin, -MAX_SPIN, MAX_SPIN);
    body.angle = wrapAngle(body.angle);
    catchEscape(world, body, position);
  }
}

/** Whether a group is one body with nothing in reach, which needs no solver. */
function isClear(world: World, [mover, ...others]: readonly Mover[], seconds: number): boolean {
  if (mover === undefined || others.length > 0 || mover.straddled.length > 0 || mover.body.build.isJointed)
    return false;
  const { position, velocity } = mover.body;
  const swept = boxAround(position, addTimes(position, velocity, seconds), outerRadius(mover.body) + 2 * SKIN);
  return wallsNear(world, mover, swept).length === 0;
}

/** Slides a floating body along its portal's plane, where rounding must not count as a crossing. */
function drift(body: Body, acceleration: Vec, seconds: number): void {
  body.velocity = addTimes(body.velocity, acceleration, seconds);
  body.position = addTimes(body.position, body.velocity, seconds);
  body.angle += body.spin * seconds;
}

/** The safety net: a body whose centre ends in a wall goes back to where it was. No test may ever see it used. */
function catchEscape(world: World, body: Body, lastPosition: Vec): void {
  const { position } = body;
  if (!isSolidAt(world.level.grid, position)) return;
  if (world.open.some((portal) => isOver(portal, position) && Math.abs(heightOver(portal, position)) < ROUNDING))
    return;
  Object.assign(body, { position: lastPosition, velocity: ZERO, spin: 0 });
  world.state.events.push({ type: 'escape', body: body.id });
}

function updateSleep(body: Body): void {
  const isStill = length(body.velocity) < STILL.speed * body.scale && Math.abs(body.spin) < STILL.spin;
  body.stillness = isStill ? Math.min(SLEEP_TICKS, body.stillness + 1) : 0;
  if (!isAsleep(body)) return;
  body.velocity = ZERO;
  body.spin = 0;
}
