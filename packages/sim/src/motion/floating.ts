// A body that bobs between two floor portals, losing speed, would end up crossing on every tick for ever. Once its bob
// is too small for a tick to resolve, it floats instead, with half of it in each end.

import { addTimes, dot, sub, withPart } from '../maths/vec.ts';
import { type Body, gravityOn } from '../model/body.ts';
import { heightOver, type OpenPortal, velocityOf } from '../portals/portal.ts';
import { TICK_SECONDS } from '../time.ts';

/** Whether gravity pulls a body into both ends of a pair, and it has less speed left than one of its own ticks adds. */
export function floatsIn(body: Body, portal: OpenPortal, levelGravity: number): boolean {
  const gravity = gravityOn(body, levelGravity);
  const pull = -dot(gravity, portal.normal);
  if (pull <= 0 || portal.link.turnsGravity || dot(gravity, portal.link.exit.normal) >= 0) return false;
  const speed = dot(sub(body.velocity, velocityOf(portal)), portal.normal);
  const limit = (pull * TICK_SECONDS) / body.pace;
  return speed * speed + 2 * pull * Math.abs(heightOver(portal, body.position)) < limit * limit;
}

export function holdOnPlane(body: Body, portal: OpenPortal): void {
  body.position = addTimes(body.position, portal.normal, -heightOver(portal, body.position));
  body.velocity = withPart(body.velocity, portal.normal, dot(velocityOf(portal), portal.normal));
}
