import { type Body, massOf } from '../bodies/body.ts';
import { mapVector } from '../maths/transform.ts';
import { addTimes, type Vec } from '../maths/vec.ts';
import type { Link } from '../portals/portal.ts';

/** m/s at scale 1. At 45 degrees it carries a cube 7 m, and straight up it rises 3.6 m. */
const THROW_SPEED = 12;

/** Newton-seconds at scale 1. Anything over 30 kg leaves the arm slower, in proportion. */
const MAX_IMPULSE = 360;

/** The velocity at which a robot's throw sends its load off. `via` is the portal that it is reaching through. */
export function throwVelocity(thrower: Body, aim: Vec, load: Body, via: Link | null): Vec {
  const scale = thrower.scale * (via?.scale ?? 1);
  const speed = Math.min(THROW_SPEED, (MAX_IMPULSE * scale * scale) / massOf(load)) * thrower.scale;
  const velocity = addTimes(thrower.velocity, aim, speed);
  return via ? mapVector(via.transform, velocity) : velocity;
}
