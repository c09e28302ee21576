import { fallTime } from '@throughline/fling';
import { ROUNDING } from '../bodies/straddle.ts';
import { wrapAngle } from '../maths/exact.ts';
import { mapPoint, mapVector } from '../maths/transform.ts';
import { addTimes, dot, length, limitLength, times, type Vec } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import type { Level } from '../model/level.ts';
import type { World } from '../model/world.ts';
import { holdCrossed } from '../player/grab.ts';
import { popOut, robotCrossed } from '../player/through-portals.ts';
import {
  heightOver,
  isOver,
  type Link,
  mapAngle,
  mapDirection,
  mapFacing,
  type OpenPortal,
} from '../portals/portal.ts';
import { TICK_SECONDS } from '../time.ts';

/** A path under constant acceleration. */
export interface Arc {
  readonly position: Vec;
  readonly velocity: Vec;
  readonly acceleration: Vec;
}

export function positionAfter({ position, velocity, acceleration }: Arc, seconds: number): Vec {
  return addTimes(position, addTimes(velocity, acceleration, seconds / 2), seconds);
}

/** The first portal that an arc goes into from the front within `seconds`, and when. */
export function firstCrossing(
  portals: readonly OpenPortal[],
  arc: Arc,
  seconds: number,
): { portal: OpenPortal; after: number } | null {
  let first: { portal: OpenPortal; after: number } | null = null;
  for (const portal of portals) {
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

/** Scales are rounded to this many parts when that changes them by no more than rounding did, so size never drifts. */
const SCALE_PARTS = 64;

/** All that a portal does to a body whose centre is on its plane. */
export function passThrough({ file }: Level, body: Body, link: Link): void {
  const exitVelocity = times(mapVector(link.transform, body.velocity), link.efficiency);
  const scale = body.scale * link.scale;
  const tidyScale = Math.round(scale * SCALE_PARTS) / SCALE_PARTS;

  body.position = mapPoint(link.transform, body.position);
  body.velocity = limitLength(exitVelocity, file.maxSpeed);
  body.angle = wrapAngle(mapAngle(link, body.angle));
  body.spin = link.flips ? -body.spin : body.spin;
  body.scale = Math.abs(tidyScale - scale) < ROUNDING ? tidyScale : scale;
  body.mirrored = body.mirrored !== link.flips;
  body.down = link.turnsGravity ? mapFacing(link, body.down) : body.down;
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
    if (push.body === body) push.normal = mapDirection(link, push.normal);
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
