import { innerRadius } from '../bodies/outline.ts';
import { dot, length, times, type Vec, withPart } from '../maths/vec.ts';
import { type Body, gravityOn, rightOf, upOf } from '../model/body.ts';
import type { Robot } from '../model/robot.ts';
import { robotAt } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { type Link, mapDirection, type OpenPortal, velocityOf } from '../portals/portal.ts';

/** How high a robot's centre rises out of a floor, at the least, in its own radii: enough to step onto the rim. */
const POP_HEIGHT = 2.3;

/** The cosine of the angle within which two directions count as the same way. Any value under 45 degrees' would do. */
const ALIGNED = 0.5;

/** Gives a robot that comes out of a floor enough speed to get clear of it. */
export function popOut(body: Body, { exit }: Link, levelGravity: number): void {
  const { normal } = exit;
  if (dot(normal, upOf(body)) <= ALIGNED) return;
  const least = Math.sqrt(2 * length(gravityOn(body, levelGravity)) * POP_HEIGHT * innerRadius(body));
  body.velocity = withPart(
    body.velocity,
    normal,
    Math.max(least + dot(velocityOf(exit), normal), dot(body.velocity, normal)),
  );
}

/** Updates a robot's steering and footing after its body has crossed a portal. */
export function robotCrossed(world: World, body: Body, { link }: OpenPortal): void {
  const robot = robotAt(world.state, body.id);
  if (robot === undefined) return;
  robot.carried = carriedDirection(robot, body, link);
  robot.footing = null;
  robot.flight = 'flung';
}

/** Maps the held direction through the portal. Unmapped, it would often walk the robot straight back in. */
function carriedDirection(robot: Robot, body: Body, link: Link): Vec | null {
  const mapped = mapDirection(link, robot.carried ?? robot.held);
  if (Math.abs(dot(mapped, rightOf(body))) > ALIGNED * length(mapped)) return mapped;
  const outward = dot(link.exit.normal, rightOf(body));
  const steer = dot(robot.held, rightOf(body));
  return steer * outward < 0 ? times(rightOf(body), -steer) : null;
}
