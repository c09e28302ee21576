import { fallTime } from '@throughline/fling';
import { ROUNDING } from '../bodies/straddle.ts';
import { wrapAngle } from '../maths/exact.ts';
import { mapPoint } from '../maths/transform.ts';
import { addTimes, dot, length, limitLength, sub, type Vec, ZERO } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import type { Level } from '../model/level.ts';
import type { World } from '../model/world.ts';
import { filtered } from '../pair-rules/colour.ts';
import { addHours } from '../pair-rules/hour.ts';
import { holdCrossed } from '../player/grab.ts';
import { popOut, robotCrossed } from '../player/through-portals.ts';
import { portalAfter } from '../portals/moving.ts';
import {
  heightOver,
  isOver,
  type Link,
  mapAngle,
  mapDirection,
  mapFacing,
  mapVelocity,
  type OpenPortal,
} from '../portals/portal.ts';
import { TICK_SECONDS } from '../time.ts';
import { spend } from '../work.ts';

/** A path under constant acceleration. */
export interface Arc {
  readonly position: Vec;
  readonly velocity: Vec;
  readonly acceleration: Vec;
}

export function positionAfter({ position, velocity, acceleration }: Arc, seconds: number): Vec {
  return addTimes(position, addTimes(velocity, acceleration, seconds / 2), seconds);
}

export interface Crossing {
  readonly portal: OpenPortal;
  readonly after: number;
}

/** The first portal that an arc goes into from the front within `seconds`, as it is by then, and when. */
export function firstCrossing(portals: readonly OpenPortal[], arc: Arc, seconds: number): Crossing | null {
  const first = firstMet(portals, arc, seconds, true);
  return first?.portal.link.motion ? { portal: portalAfter(first.portal, first.after), after: first.after } : first;
}

/** The first portal on a line at one instant, within `reach` times `run`. `after` is measured in runs too. */
export function firstPortalAlong(portals: readonly OpenPortal[], from: Vec, run: Vec, reach: number): Crossing | null {
  return firstMet(portals, { position: from, velocity: run, acceleration: ZERO }, reach, false);
}

function seenFrom(drift: Vec, { position, velocity, acceleration }: Arc): Arc {
  return { position, velocity: sub(velocity, drift), acceleration };
}

function firstMet(portals: readonly OpenPortal[], path: Arc, seconds: number, portalsMove: boolean): Crossing | null {
  spend(portals.length);
  let first: Crossing | null = null;
  for (const portal of portals) {
    const arc = portalsMove && portal.slab ? seenFrom(portal.slab.velocity, path) : path;
    const height = heightOver(portal, arc.position);
    if (height < -ROUNDING) continue;
    const speed = -dot(arc.velocity, portal.normal);
    const pull = -dot(arc.acceleration, portal.normal);
    // Most portals are far out of reach, and need no square root to tell.
    if (height > (Math.abs(speed) + Math.abs(pull) * seconds) * seconds) continue;
    const after = fallTime(Math.max(0, height), speed, pull);
    if (after <= (first?.after ?? seconds) && isOver(portal, positionAfter(arc, after))) first = { portal, after };
  }
  return first;
}

/** A scale or a pace is rounded to this many parts when that changes it by no more than rounding did, so it never drifts. */
const TIDY_PARTS = 64;

function tidied(factor: number): number {
  const tidy = Math.round(factor * TIDY_PARTS) / TIDY_PARTS;
  return Math.abs(tidy - factor) < ROUNDING ? tidy : factor;
}

/** All that a portal does to a body whose centre is on its plane. */
export function passThrough({ file }: Level, body: Body, link: Link): void {
  const exitVelocity = mapVelocity(link, body.velocity, link.efficiency * link.pace);

  body.position = mapPoint(link.transform, body.position);
  body.velocity = limitLength(exitVelocity, file.maxSpeed);
  body.angle = wrapAngle(mapAngle(link, body.angle));
  body.spin = (link.flips ? -body.spin : body.spin) * link.pace;
  body.scale = tidied(body.scale * link.scale);
  body.mirrored = body.mirrored !== link.flips;
  body.down = link.turnsGravity ? mapFacing(link, body.down) : body.down;
  body.pace = tidied(body.pace * link.pace);
  body.colour = filtered(body.colour, link.filter);
  body.hourShift = addHours(body.hourShift, link.hours);
  if (body.build.kind === 'robot') popOut(body, link, file.gravity);
}

/**
 * Moves a body to a portal's other end, updates its robot or holder, and emits the event. `moment` is in seconds into
 * the tick.
 */
export function cross(world: World, body: Body, portal: OpenPortal, moment: number): void {
  const { link } = portal;
  body.velocity = limitLength(body.velocity, world.level.file.maxSpeed);
  const entrySpeed = length(body.velocity);
  passThrough(world.level, body, link);
  body.crossings += 1;
  body.lastPortal = portal.id;
  for (const push of world.pushes) {
    if (push.body !== body) continue;
    push.normal = mapDirection(link, push.normal);
    if (push.by === null && (push.velocity || link.motion)) push.velocity = mapVelocity(link, push.velocity ?? ZERO);
  }
  robotCrossed(world, body, portal);
  holdCrossed(world, body, portal);

  world.state.events.push({
    type: 'crossing',
    time: (world.state.tick - 1) * TICK_SECONDS + moment,
    body: body.id,
    portal: portal.id,
    pair: portal.pair,
    entrySpeed,
    exitSpeed: length(body.velocity),
  });
}
