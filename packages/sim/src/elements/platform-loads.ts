// What a platform that moves as a wall with a velocity does to the bodies on it and in its way.

import { linkageOf } from '../bodies/linkage.ts';
import { outerRadius } from '../bodies/outline.ts';
import { aroundPolygon, partsNear, toCentreSide } from '../bodies/parts.ts';
import { partsOn, pileOn } from '../bodies/pile.ts';
import { straddledBy } from '../bodies/straddle.ts';
import type { Slab } from '../level/faces.ts';
import { cornersOfBox } from '../level/slab.ts';
import { add, dot, length, sub, times, type Vec } from '../maths/vec.ts';
import { type Body, upOf, wake } from '../model/body.ts';
import { strainOf } from '../model/joint.ts';
import { slabOf } from '../model/layout.ts';
import { withVelocity } from '../model/robot.ts';
import { holderOf, robotAt } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { depthInWalls } from '../motion/wedged.ts';
import { moveWithLoad } from '../player/grip.ts';

/** m/s over a platform under which a thing is riding on it, and not sliding or rolling. */
const RIDING = 0.5;

/**
 * Gives a platform's change of velocity to what rests on it. It starts and stops at once, which would otherwise throw
 * its riders off. What is passing through a portal is not a rider.
 */
export function keepRiders(world: World, was: Slab, velocity: Vec): void {
  const isRider = (body: Body): boolean => {
    const robot = robotAt(world.state, body.id);
    if (robot?.footing) return true;
    if (straddledBy(world.open, body).length > 0 || holderOf(world.state, body)) return false;
    // A robot that has left the ground has the platform's velocity as its own.
    return !robot?.takeOff && linkageOf(world, body) !== null;
  };
  const base = partsOn(world, cornersOfBox(was.box), new Set()).filter(
    ({ body, via }) => via === null && isRider(body),
  );
  for (const part of pileOn(world, base).filter(({ body }) => isRider(body))) {
    const { body, image } = part;
    const robot = robotAt(world.state, body.id);
    const up = upOf(image);
    const whole = sub(velocity, was.velocity);
    const keepsUp = robot !== undefined || length(sub(image.velocity, was.velocity)) < RIDING;
    const change = toCentreSide(part, keepsUp ? whole : times(up, dot(whole, up)));
    if (robot) moveWithLoad(world, robot, change);
    else body.velocity = add(body.velocity, change);
    if (robot?.footing) robot.footing = withVelocity(robot.footing, add(robot.footing.velocity, change));
    wake(body);
  }
}

/** Metres from a platform within which it may be touching a body. */
const TOUCHING = 0.2;

/** The bodies at a platform or in its portals, and those that they press on or are tied to. */
export function bodiesPressedBy(world: World, index: number): Body[] {
  const { box } = slabOf(world.level, world.state.statuses, world.kindOf, index);
  const bodies = new Set(partsNear(world, aroundPolygon(cornersOfBox(box), TOUCHING)).map(({ body }) => body));
  for (const pusher of bodies) {
    for (const { body, by } of world.pushes) if (by === pusher) bodies.add(body);
    for (const tied of linkageOf(world, pusher) ?? []) bodies.add(tied);
  }
  return [...bodies];
}

/** Metres by which a body is pressed into a wall, or torn from its joints. */
export function squeezeOn(world: World, body: Body): number {
  const strains = world.level.joints
    .filter(({ anchors }) => anchors.some((anchor) => anchor.body === body.id))
    .map((joint) => strainOf(joint, world.state.bodies, outerRadius(body)));
  return Math.max(depthInWalls(world, body), ...strains);
}
