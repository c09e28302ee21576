// What holds up the body on which a robot stands.

import type { Surface } from '../level/surfaces.ts';
import { dot, type Vec } from '../maths/vec.ts';
import { type Body, inertialMassOf, isAsleep, upOf } from '../model/body.ts';
import { bodyOf, holderOf } from '../model/state.ts';
import type { Push, World } from '../model/world.ts';

/** The cosine of the steepest floor, a little past 45 degrees. */
export const STEEPEST_FLOOR = 0.65;

/** The least cosine between a push and up at which the push supports weight. A vertical wall supports none. */
const BEARING = 0.05;

/** The friction at which a body stays put under a robot's feet: half of the usual. */
const STEADY_FRICTION = 0.3;

/** Whether a surface holds a robot's feet both ways. */
export const isRough = (grip: Surface['grip']): boolean => grip.every((share) => share >= 1);

/**
 * Whether the level bears a body, directly or through other bodies, joints and grips. `up` is its rider's, on the body's
 * side of any portal. Things that fall together bear nothing, or a robot could climb on them for ever.
 */
export function isSupported(world: World, carrier: Body, rider: Body, up: Vec): boolean {
  const { level, state, pushes } = world;
  const bearers = new Set<Body | null>([carrier]);
  for (const body of bearers) {
    if (body === null) return true;
    if (body === rider) continue;
    // One that has come to rest half in each of two floor portals touches nothing.
    if (isAsleep(body) && level.file.gravity > 0) return true;
    for (const { body: pushed, by, normal } of pushes) {
      if (pushed === body && Math.max(dot(normal, up), dot(normal, upOf(body))) > BEARING) bearers.add(by);
    }
    for (const { anchors } of body.build.isJointed ? level.joints : []) {
      if (!anchors.some((anchor) => anchor.body === body.id)) continue;
      for (const anchor of anchors) bearers.add(anchor.body === null ? null : bodyOf(state, anchor.body));
    }
    const holder = holderOf(state, body);
    if (holder) bearers.add(bodyOf(state, holder.seat));
  }
  return false;
}

/**
 * Whether a body bears a robot even in mid-air. One of a slower pace falls more slowly, and so presses on the robot's feet.
 * With as much inertia as the robot, it also takes the whole kick of a jump, so the two can't climb on each other.
 */
export function isSteppingStone(carrier: Body, rider: Body): boolean {
  return carrier.pace < rider.pace && inertialMassOf(carrier) >= inertialMassOf(rider);
}

/** The rough ground that a body lies on, alone or in a pile. If there is any, it takes a robot's footsteps. */
export function groundUnder({ pushes }: World, carrier: Body): Push | undefined {
  const pile = new Set([carrier]);
  for (const body of pile) {
    const { kind, isJointed, friction, backFriction } = body.build;
    const grips = kind === 'robot' || (kind !== 'ball' && Math.min(friction, backFriction) >= STEADY_FRICTION);
    if (isJointed || !grips) continue;
    for (const push of pushes) {
      const { body: pushed, by, normal, surface } = push;
      if (pushed !== body || dot(normal, upOf(body)) < STEEPEST_FLOOR) continue;
      if (by) pile.add(by);
      else if (isRough(surface.grip)) return push;
    }
  }
  return undefined;
}
