// The two ways that a body's centre travels through a substep, and through any portals on the way.

import { admits, ROUNDING } from '../bodies/straddle.ts';
import { isSolidAt } from '../level/tiles.ts';
import { addTimes, dot, sub, times, type Vec, withPart, ZERO } from '../maths/vec.ts';
import { type Body, upOf } from '../model/body.ts';
import { bodyOf, copyForNextTick } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { isCarried } from '../player/grip.ts';
import { portalAfter } from '../portals/moving.ts';
import { type Mouth, mapVelocity, type OpenPortal, velocityOf } from '../portals/portal.ts';
import { accelerationOf } from './forces.ts';
import type { MovingBody } from './moving-body.ts';
import { type Crossing, cross, firstCrossing, positionAfter } from './portal-crossing.ts';

export interface Substep {
  /** Seconds into the tick. */
  readonly start: number;
  readonly seconds: number;
}

/** A body that would cross more often than this in one substep waits on the portal's plane for the next. */
const MAX_CROSSINGS = 4;

/** Flies a body that touches nothing along its exact parabola, so that it agrees with the fling model to rounding. */
export function fly(
  world: World,
  { body, portals }: MovingBody,
  firstAcceleration: Vec,
  { start, seconds }: Substep,
): void {
  let acceleration = firstAcceleration;
  let left = seconds;
  for (let crossings = 0; ; crossings++) {
    const arc = { position: body.position, velocity: body.velocity, acceleration };
    const crossing = firstCrossing(crossings === 0 ? portals : portalsFor(world, body, seconds - left), arc, left);
    const flown = crossing?.after ?? left;
    body.position = positionAfter(arc, flown);
    body.velocity = addTimes(body.velocity, acceleration, flown);
    body.angle += body.spin * flown;
    left -= flown;
    if (crossing === null) {
      if (crossings > 0) keepOutOfFacingWall(world, body, arc.position);
      return;
    }
    if (crossings === MAX_CROSSINGS) {
      waitOn(body, crossing.portal, left);
      return;
    }
    if (stallsIn(world, body, crossing, seconds)) {
      slideAlong(body, crossing.portal, acceleration, left);
      return;
    }
    cross(world, body, crossing.portal, start + seconds - left);
    acceleration = accelerationOf(world, body, seconds);
  }
}

/** Takes a body that the solver has moved in a straight line, starting at `from`, through the portals on that line. */
export function followSolver(
  world: World,
  { body, portals }: MovingBody,
  from: Vec,
  { start, seconds }: Substep,
): void {
  let line = { position: from, velocity: times(sub(body.position, from), 1 / seconds), acceleration: ZERO };
  let left = seconds;
  for (let crossings = 0; ; crossings++) {
    const crossing = firstCrossing(crossings === 0 ? portals : portalsFor(world, body, seconds - left), line, left);
    if (crossing === null) {
      if (crossings > 0) keepOutOfFacingWall(world, body, line.position);
      return;
    }
    const { portal, after } = crossing;
    body.position = positionAfter(line, after);
    left -= after;
    if (crossings === MAX_CROSSINGS || stallsIn(world, body, crossing, seconds)) {
      // A grip sets its load's velocity. Any other body would store up every push that it gets while it stalls.
      if (
        crossings < MAX_CROSSINGS &&
        Math.abs(speedOutOf(portal, body)) >= STALL_SPEED * body.pace &&
        !isCarried(world, body)
      )
        body.velocity = withPart(body.velocity, portal.normal, dot(velocityOf(portal), portal.normal));
      waitOn(body, portal, left);
      return;
    }

    // The solver's velocity is the one at mid-substep. Carrying it to the instant of the crossing under one side's
    // gravity, and back under the other's, keeps a bobbing body from gaining energy on every pass.
    // One that a moving portal sweeps off the ground is not falling, and has the same velocity throughout.
    const late = portal.link.motion && isBorneAlong(world, body, portal.normal) ? 0 : seconds / 2 - left;
    accelerateAlong(world, body, portal.normal, late, seconds);
    cross(world, body, portal, start + seconds - left);
    accelerateAlong(world, body, portal.link.exit.normal, -late, seconds);

    // The clone's path was swept for obstacles only this far, so a pair that speeds it up adds no distance here.
    const { efficiency, pace } = portal.link;
    const velocity = mapVelocity(portal.link, line.velocity, Math.min(1, efficiency * pace));
    line = { position: body.position, velocity, acceleration: ZERO };
    body.position = positionAfter(line, left);
  }
}

/**
 * The solver sweeps a body's path through one pair, but not through a second in the same substep. If a wall lies that close
 * in front of the last exit, the body waits at `exit`, where the next substep's solve meets the wall.
 */
function keepOutOfFacingWall({ level }: World, body: Body, exit: Vec): void {
  if (isSolidAt(level.grid, body.position)) body.position = exit;
}

/** Keeps a body on a portal's plane for `seconds`. */
function waitOn(body: Body, { slab }: OpenPortal, seconds: number): void {
  if (slab) body.position = addTimes(body.position, slab.velocity, seconds);
}

/** The least cosine between a push and an axis at which the push holds a body along that axis. */
const BEARING = 0.5;

function isBorneAlong({ pushes }: World, body: Body, axis: Vec): boolean {
  return pushes.some((push) => push.body === body && Math.abs(dot(push.normal, axis)) > BEARING);
}

/** m/s out of a mouth, measured from the mouth. */
const speedOutOf = (mouth: Mouth, { velocity }: Body): number => dot(sub(velocity, velocityOf(mouth)), mouth.normal);

/** m/s into a portal, at pace 1, under which a body is taken to have stopped in its mouth. */
const STALL_SPEED = 0.01;

/** m/s: more than any pair can make of that. A robot is thrown out of a floor faster, and so never stalls. */
const MAX_EXIT_OF_STALL = 0.5;

/** Whether a body has stopped in a mouth whose other side would pull it straight back, as a grip against gravity can. */
function stallsIn(world: World, body: Body, { portal, after }: Crossing, seconds: number): boolean {
  // Neither a carried body nor one that is pushed on from the plane of a wall or a ceiling can float, so a pair that takes
  // all of its speed stops it however fast it comes.
  const isPushedOn = after < ROUNDING && dot(upOf(body), portal.normal) < ROUNDING;
  const kept = portal.link.efficiency < 1 && (isPushedOn || isCarried(world, body)) ? portal.link.efficiency : 1;
  if (kept * Math.abs(speedOutOf(portal, body)) >= STALL_SPEED * body.pace) return false;
  const trial = { ...world, state: copyForNextTick(world.state), pushes: [] };
  const beyond = bodyOf(trial.state, body.id);
  cross(trial, beyond, portal, 0);
  const { exit } = portal.link;
  return (
    speedOutOf(exit, beyond) < MAX_EXIT_OF_STALL * beyond.pace &&
    dot(accelerationOf(trial, beyond, seconds), exit.normal) < 0
  );
}

/** Moves a body along a portal's plane, where rounding must not count as a crossing. */
export function slideAlong(body: Body, portal: OpenPortal, acceleration: Vec, seconds: number): void {
  body.velocity = withPart(
    addTimes(body.velocity, acceleration, seconds),
    portal.normal,
    dot(velocityOf(portal), portal.normal),
  );
  body.position = addTimes(body.position, body.velocity, seconds);
  body.angle += body.spin * seconds;
}

function accelerateAlong(world: World, body: Body, axis: Vec, duration: number, substep: number): void {
  body.velocity = addTimes(body.velocity, axis, dot(accelerationOf(world, body, substep), axis) * duration);
}

/** The portals that a body fits through, as they are `seconds` into the substep. */
function portalsFor(world: World, body: Body, seconds: number): OpenPortal[] {
  return world.open.filter((portal) => admits(portal, body)).map((portal) => portalAfter(portal, seconds));
}
