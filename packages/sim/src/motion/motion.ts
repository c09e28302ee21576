import { innerRadius, outerRadius, tumbles } from '../bodies/outline.ts';
import { admits, ROUNDING } from '../bodies/straddle.ts';
import { noteVeilsAround } from '../bodies/veils.ts';
import { SKIN } from '../engine/planck.ts';
import { isSolidAt } from '../level/tiles.ts';
import { comesNear } from '../level/wall.ts';
import { boxAround } from '../maths/box.ts';
import { wrapAngle } from '../maths/exact.ts';
import { addTimes, clamp, distance, length, limitLength, type Vec, withPart, ZERO } from '../maths/vec.ts';
import {
  accelerationScaleOf,
  type Body,
  copyBody,
  isAsleep,
  MAX_SPIN,
  SLEEP_TICKS,
  speedScaleOf,
  wake,
} from '../model/body.ts';
import type { World } from '../model/world.ts';
import { isCarried } from '../player/grip.ts';
import { actInSubstep } from '../player/substeps.ts';
import { portalAfter } from '../portals/moving.ts';
import { heightOver, isOver, type OpenPortal } from '../portals/portal.ts';
import { TICK_SECONDS } from '../time.ts';
import { spend } from '../work.ts';
import { correctBounce, hasMetBouncyWall } from './bounce.ts';
import { collide, type Outcome } from './collide.ts';
import { capEnergy } from './energy.ts';
import { fly, followSolver, type Substep, slideAlong } from './flight.ts';
import { floatsIn, holdOnPlane } from './floating.ts';
import { accelerationOf, damp, resistRolling, twistOn } from './forces.ts';
import { groupsOf } from './groups.ts';
import { type MovingBody, movingBodyOf, wallsNear } from './moving-body.ts';
import { surroundingsOf, worldAfter } from './moving-walls.ts';
import type { Arc } from './portal-crossing.ts';

/**
 * How far a body may move in one substep: this share of its inner radius, so that it is seen part-way into a portal or
 * another body before its centre gets there. The bounds are in metres: fast throws escaped with strides of 2 m.
 */
const STRIDE = { share: 0.9, least: 0.05, most: 0.5 };

/** Box2D's thresholds of stillness, in m/s and radians a second for a body of scale 1 and pace 1. */
const STILL = { speed: 0.01, spin: 0.035 };

/** The share of its drift and spin that a floating body keeps each second. Nothing else would stop it. */
const FLOAT_DAMPING = 0.01;

/** A body that another hits leaves at up to this many times the other's speed. */
const MAX_REBOUND = 2;

/** Metres in a tick past which a body may go through several portals, and so could meet anything. */
const FAR_TRAVEL = 2;

/** Units of work that go with each body in a substep, whatever is round it. */
const BODY_UNITS = 40;

/**
 * Moves every body through one tick. Bodies that could meet in it take their substeps together, as many as the fastest
 * needs. So a resting pile costs nothing, and a fling in one corner changes not one bit of a walk in another.
 */
export function moveBodies(world: World): void {
  const { bodies } = world.state;
  if (bodies.every(isAsleep)) return;
  let isAnyFast = false;
  for (const body of bodies) isAnyFast ||= travelOf(world, body, TICK_SECONDS) > FAR_TRAVEL;
  for (const island of isAnyFast ? [bodies] : groupsOf(world, bodies, leewayOf)) {
    if (!island.every(isAsleep)) moveIsland(world, island);
  }
  for (const body of bodies) updateSleep(body);
}

function moveIsland(world: World, island: readonly Body[]): void {
  const pushesBefore = world.pushes.length;
  for (let left = TICK_SECONDS; left > 0; ) {
    let strides = 1;
    for (const body of island) {
      strides = Math.max(strides, travelOf(world, body, left) / strideOf(world, body), ownTicksIn(left, body));
    }
    const substep = { start: TICK_SECONDS - left, seconds: left / Math.ceil(strides) };
    if (world.pushes.length > pushesBefore) world.pushes.splice(pushesBefore);
    const now = worldAfter(world, substep.start);
    actInSubstep(now, island, substep.seconds);
    for (const group of groupsOf(now, island, noLeeway)) {
      // A sleeping body beside something awake is solved with it, and stays asleep unless that moves it.
      if (!group.every(isAsleep)) moveGroup(now, group, substep);
    }
    left -= substep.seconds;
    if (left > 0) world.trail.push(island.map(copyBody));
  }
}

const leewayOf = (world: World, body: Body): number => MAX_REBOUND * travelOf(world, body, TICK_SECONDS);
const noLeeway = (): number => 0;

/** The most metres that any part of a body is likely to go in `seconds`, whichever portal it goes through. */
function travelOf(world: World, body: Body, seconds: number): number {
  let boost = 1;
  let quickens = false;
  spend(BODY_UNITS + world.open.length);
  for (const { link } of world.open) {
    boost = Math.max(boost, link.efficiency);
    quickens ||= link.pace > 1;
  }
  const metres = (topSpeed(world, body, seconds) + surroundingsOf(world, body).wallSpeed) * boost * seconds;
  return quickens ? metres * paceGainWithin(metres, body, world.open) : metres;
}

/** The most that any part of a body is likely to reach, in m/s. */
function topSpeed(world: World, body: Body, seconds: number): number {
  const swing = body.spin === 0 ? 0 : Math.abs(body.spin) * outerRadius(body);
  return length(body.velocity) + swing + world.level.file.gravity * accelerationScaleOf(body) * seconds;
}

/** The most that a body's pace could be multiplied by, in the next `metres` of its path. */
function paceGainWithin(metres: number, body: Body, portals: readonly OpenPortal[]): number {
  return portals.reduce((most, portal) => {
    const isInReach = distance(portal.at, body.position) < portal.halfWidth + MAX_REBOUND * metres;
    return isInReach && admits(portal, body) ? Math.max(most, portal.link.pace) : most;
  }, 1);
}

/** A quick body takes a substep for each tick of its own time, so that it is solved as finely as any other. */
const ownTicksIn = (seconds: number, { pace }: Body): number => (pace * seconds) / TICK_SECONDS - ROUNDING;

const strideOf = (world: World, body: Body): number =>
  Math.min(clamp(STRIDE.share * innerRadius(body), STRIDE.least, STRIDE.most), surroundingsOf(world, body).thinnest);

/** A moving body's arc at the start of a substep. */
interface Start extends Arc {
  /** As the solver is given it. */
  readonly spin: number;
  /** The portal that it floats in. */
  readonly float: OpenPortal | undefined;
}

function moveGroup(world: World, bodies: readonly Body[], substep: Substep): void {
  if (world.level.veils.length > 0) for (const body of bodies) noteVeilsAround(world, body);
  const { seconds } = substep;
  const group = bodies.map((body) => movingBodyOf(world, body));
  const starts = group.map((moving) => beginSubstep(world, moving, seconds));
  const outcomes = isClear(world, group, seconds) ? null : collide(world, group, seconds);
  if (outcomes && isAnyBouncy(world, bodies)) correctBounces(world, bodies, starts, outcomes, seconds);
  for (let index = 0; index < group.length; index++) {
    const moving = group[index] as MovingBody;
    const start = starts[index] as Start;
    if (outcomes?.[index]) finishContact(world, moving, start, substep);
    else finishFlight(world, moving, start, substep);

    const { body } = moving;
    if (body.build.damping < 1) damp(body, body.build.damping, seconds);
    body.velocity = limitLength(body.velocity, world.level.file.maxSpeed);
    body.spin = clamp(body.spin, -MAX_SPIN * body.pace, MAX_SPIN * body.pace);
    body.angle = wrapAngle(body.angle);
    catchEscape(world, body, start.position);
  }
}

const isBouncy = (world: World, body: Body): boolean => body.build.restitution > 0 || hasMetBouncyWall(world, body);

function isAnyBouncy(world: World, bodies: readonly Body[]): boolean {
  for (const body of bodies) if (isBouncy(world, body)) return true;
  return false;
}

function correctBounces(
  world: World,
  bodies: readonly Body[],
  starts: readonly Start[],
  outcomes: readonly (Outcome | null)[],
  seconds: number,
): void {
  const solved = bodies.flatMap((body, index) =>
    outcomes[index] ? { body, start: starts[index] as Start, stoppedAt: outcomes[index].stoppedAt } : [],
  );
  spend(solved.length * world.pushes.length);
  for (const { body, start, stoppedAt } of solved) {
    if (isBouncy(world, body)) correctBounce(world, body, start, stoppedAt ?? start.position, seconds);
  }
  capEnergy(world, solved, seconds);
}

/** Half of the substep's acceleration before the solve and half after puts a body exactly on its parabola. */
function beginSubstep(world: World, { body, straddled }: MovingBody, seconds: number): Start {
  const float = straddled.length > 0 ? floatOf(world, body, straddled) : undefined;
  let acceleration = accelerationOf(world, body, seconds);
  if (float) {
    holdOnPlane(body, float);
    damp(body, FLOAT_DAMPING, seconds, float.slab?.velocity);
    acceleration = withPart(acceleration, float.normal, 0);
  }
  const velocity = addTimes(body.velocity, acceleration, body.owed);
  body.velocity = addTimes(velocity, acceleration, seconds / 2);
  body.spin += twistOn(body) * (body.owed + seconds / 2);
  return { position: body.position, velocity, acceleration, spin: body.spin, float };
}

function floatOf(world: World, body: Body, straddled: readonly OpenPortal[]): OpenPortal | undefined {
  if (!tumbles(body) || isCarried(world, body) || world.aloft.includes(body)) return undefined;
  return straddled.find((portal) => floatsIn(body, portal, world.level.file.gravity));
}

function finishContact(world: World, moving: MovingBody, start: Start, substep: Substep): void {
  const { body } = moving;
  body.owed = substep.seconds / 2;
  if (body.build.kind === 'ball' && !body.build.isJointed)
    resistRolling(body, world.level.file.gravity, substep.seconds);
  const float = start.float && portalAfter(start.float, substep.seconds);
  if (float && floatsIn(body, float, world.level.file.gravity)) holdOnPlane(body, float);
  else followSolver(world, moving, start.position, substep);
}

function finishFlight(
  world: World,
  moving: MovingBody,
  { velocity, acceleration, float }: Start,
  substep: Substep,
): void {
  const { body } = moving;
  body.owed = 0;
  if (body.contacts.length > 0) body.contacts = [];
  body.velocity = velocity;
  if (float) slideAlong(body, float, acceleration, substep.seconds);
  else fly(world, moving, acceleration, substep);
  body.spin += (twistOn(body) * substep.seconds) / 2;
  // However weak the pull, nothing falls asleep in mid-air. Nor does a slow drift that nothing resists.
  const { torque, damping, drag } = body.build;
  const drifts = damping === 1 && (body.spin !== 0 || (drag[0] + drag[1] === 0 && length(body.velocity) > 0));
  if (!float && (world.level.file.gravity > 0 || torque !== 0 || drifts)) wake(body);
}

/** Whether a group is one body with nothing in reach, which needs no solver. */
function isClear(world: World, group: readonly MovingBody[], seconds: number): boolean {
  const moving = group[0] as MovingBody;
  if (group.length > 1 || moving.straddled.length > 0 || moving.body.build.isJointed) return false;
  // One that has just touched something is seldom clear, and the solver also leaves alone a body that touches nothing.
  if (moving.body.contacts.length > 0) return false;
  const { position, velocity } = moving.body;
  const swept = boxAround(position, addTimes(position, velocity, seconds), outerRadius(moving.body) + 2 * SKIN);
  for (const side of world.bridges) if (comesNear(side, swept)) return false;
  return wallsNear(world, moving, null, swept).length === 0;
}

/** A last resort: a body whose centre ends in a wall goes back to where it was. Tests fail on the `escape` event. */
function catchEscape(world: World, body: Body, lastPosition: Vec): void {
  const { position } = body;
  if (!isSolidAt(world.level.grid, position)) return;
  if (world.open.some((portal) => isOver(portal, position) && Math.abs(heightOver(portal, position)) < ROUNDING))
    return;
  Object.assign(body, { position: lastPosition, velocity: ZERO, spin: 0 });
  world.state.events.push({ type: 'escape', body: body.id });
}

function updateSleep(body: Body): void {
  const isStill =
    length(body.velocity) < STILL.speed * speedScaleOf(body) && Math.abs(body.spin) < STILL.spin * body.pace;
  body.stillness = isStill ? Math.min(SLEEP_TICKS, body.stillness + body.pace) : 0;
  if (!isAsleep(body)) return;
  body.velocity = ZERO;
  body.spin = 0;
}
