import type { Body } from '../bodies/body.ts';
import { outerRadius } from '../bodies/outline.ts';
import { castRay } from '../level/ray.ts';
import { invert, mapPoint } from '../maths/transform.ts';
import { between, distance, dot, length, sub, unit, type Vec } from '../maths/vec.ts';
import { heightOver, isOver, type OpenPortal } from '../portals/portal.ts';
import { admits } from '../portals/straddle.ts';
import { bodyOf, type World } from '../world.ts';
import { aimDirection } from './input.ts';
import type { Robot } from './robot.ts';

/** Metres from a robot's centre to the nearest edge of what it can pick up, at scale 1. */
const GRAB_REACH = 2;

/** Metres by which lying straight along the aim makes a body the better choice of two. */
const AIM_PREFERENCE = 0.6;

/** Metres left off the end of a line of sight, so that it doesn't hit the wall that its portal is on. */
const SHORT_OF_WALL = 1e-3;

/** Where a body seems to be to someone who looks at it through `via`, or directly. */
function seenThrough(via: OpenPortal | null, body: Body): Vec {
  return via ? mapPoint(invert(via.link.transform), body.position) : body.position;
}

/** Metres between a robot's centre and a body's edge, or Infinity if anything solid is in the way. */
export function gapTo(world: World, robot: Body, body: Body, via: OpenPortal | null): number {
  const seen = seenThrough(via, body);
  const gap = distance(robot.position, seen) - outerRadius(body) / (via?.link.scale ?? 1);
  if (via === null) return isClear(world, robot.position, seen) ? gap : Infinity;

  const [near, far] = [heightOver(via, robot.position), heightOver(via, seen)];
  if (near < 0 || far > 0 || near === far) return near === far ? gap : Infinity;
  const mouth = between(robot.position, seen, near / (near - far));
  const clear =
    isOver(via, mouth) &&
    isClear(world, robot.position, mouth) &&
    isClear(world, body.position, mapPoint(via.link.transform, mouth));
  return clear ? gap : Infinity;
}

function isClear(world: World, from: Vec, to: Vec): boolean {
  const ray = { from, direction: unit(sub(to, from)), reach: distance(from, to) - SHORT_OF_WALL };
  return ray.reach <= 0 || castRay(world.level.grid, world.barriers, ray, () => true) === null;
}

/** What a robot would pick up now, directly or through a portal. It changes nothing. */
export function withinReach(world: World, robot: Robot): { body: Body; via: OpenPortal | null } | null {
  const self = bodyOf(world.state, robot.seat);
  const reach = GRAB_REACH * self.scale;
  const routes = [
    null,
    ...world.open.filter((portal) => distance(portal.at, self.position) < reach + portal.halfWidth),
  ];
  let best: { body: Body; via: OpenPortal | null; cost: number } | null = null;
  for (const body of world.state.bodies) {
    if (body.build.kind !== 'cube') continue;
    for (const via of routes) {
      if (via && !admits(via, body)) continue;
      const toward = sub(seenThrough(via, body), self.position);
      if (length(toward) > reach + outerRadius(body) / (via?.link.scale ?? 1)) continue;
      const cost = gapTo(world, self, body, via) - AIM_PREFERENCE * dot(unit(toward), aimDirection(robot.aim));
      if (cost < (best?.cost ?? Infinity)) best = { body, via, cost };
    }
  }
  return best;
}
