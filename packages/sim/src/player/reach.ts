import { outerRadius } from '../bodies/outline.ts';
import { admits } from '../bodies/straddle.ts';
import { castRay } from '../level/ray.ts';
import { type ColourAndHour, colourAndHourBeyond, distanceToVeil } from '../level/veil.ts';
import { invert, mapPoint } from '../maths/transform.ts';
import { between, distance, dot, sub, unit, type Vec } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import type { Element } from '../model/element.ts';
import type { Robot } from '../model/robot.ts';
import { bodyOf } from '../model/state.ts';
import type { KindOf, World } from '../model/world.ts';
import { heightOver, isOver, type OpenPortal } from '../portals/portal.ts';
import { aimDirection } from './input.ts';

/** A body to pick up, or the index of an element with a handle to work. */
export type Reachable = { readonly body: Body; readonly via: OpenPortal | null } | { readonly element: number };

/** Metres from a robot's centre to the nearest edge of what it can pick up, at scale 1. */
const GRAB_REACH = 2;

/** Metres from a handle's centre to its edge. */
const HANDLE_RADIUS = 0.4;

/** Metres by which lying straight along the aim makes a body the better choice of two. */
const AIM_PREFERENCE = 0.6;

/** The same for a handle. The plugs on a switchboard are side by side, and the aim should pick among them. */
const HANDLE_PREFERENCE = 3;

/** Metres left off the end of a line of sight, so that it doesn't hit the wall that its portal is on. */
const SHORT_OF_WALL = 1e-3;

/** Where a point seems to be to someone who looks at it through `via`, or directly. */
function seenThrough(via: OpenPortal | null, point: Vec): Vec {
  return via ? mapPoint(invert(via.link.transform), point) : point;
}

/** Metres between a robot's centre and the edge of something round, or Infinity if anything solid is in the way. */
export function gapTo(world: World, robot: Body, centre: Vec, radius: number, via: OpenPortal | null): number {
  const seen = seenThrough(via, centre);
  const gap = distance(robot.position, seen) - radius / (via?.link.scale ?? 1);
  if (via === null)
    return isClear(world, robot.position, seen) && isUnveiled(world, robot, robot.position, seen) ? gap : Infinity;

  const near = heightOver(via, robot.position);
  const far = heightOver(via, seen);
  if (near < 0 || far > 0 || near === far) return near === far ? gap : Infinity;
  const mouth = between(robot.position, seen, near / (near - far));
  const beyond = mapPoint(via.link.transform, mouth);
  const clear =
    isOver(via, mouth) &&
    isClear(world, robot.position, mouth) &&
    isClear(world, centre, beyond) &&
    isUnveiled(world, robot, robot.position, mouth) &&
    isUnveiled(world, colourAndHourBeyond(robot, via.link), beyond, centre);
  return clear ? gap : Infinity;
}

function isClear(world: World, from: Vec, to: Vec): boolean {
  const ray = { from, direction: unit(sub(to, from)), reach: distance(from, to) - SHORT_OF_WALL };
  return ray.reach <= 0 || castRay(world.level.grid, world.barriers, ray, () => true) === null;
}

/** A robot's reach has the colour and hour that the robot would have there. */
function isUnveiled({ level }: World, arm: ColourAndHour, from: Vec, to: Vec): boolean {
  return distanceToVeil(level, arm, { from, direction: unit(sub(to, from)), reach: distance(from, to) }) === Infinity;
}

/** What a robot would pick up or work with this aim, directly or through a portal. It changes nothing. */
export function withinReach(world: World, robot: Robot, aim: number): Reachable | null {
  const self = bodyOf(world.state, robot.seat);
  const handles = handlesOf(world);
  let best: Reachable | null = null;
  let least = Infinity;
  // Directly first, and then through each portal.
  for (let route = -1; route < world.open.length; route++) {
    const via = route < 0 ? null : (world.open[route] as OpenPortal);
    if (via && distance(via.at, self.position) >= GRAB_REACH * self.scale + via.halfWidth) continue;
    for (const body of world.state.bodies) {
      if (body.build.kind === 'robot' || body.build.kind === 'plank' || (via && !admits(via, body))) continue;
      if (!isInRange(self, body.position, outerRadius(body), via)) continue;
      const cost =
        gapTo(world, self, body.position, outerRadius(body), via) +
        AIM_PREFERENCE * offAim(self, aim, body.position, via);
      if (cost >= least) continue;
      best = { body, via };
      least = cost;
    }
    for (const { element, at } of handles) {
      if (!isInRange(self, at, HANDLE_RADIUS, via)) continue;
      const cost = gapTo(world, self, at, HANDLE_RADIUS, via) + HANDLE_PREFERENCE * offAim(self, aim, at, via);
      if (cost >= least) continue;
      best = { element };
      least = cost;
    }
  }
  return best;
}

function isInRange(robot: Body, centre: Vec, radius: number, via: OpenPortal | null): boolean {
  return (
    distance(seenThrough(via, centre), robot.position) <= GRAB_REACH * robot.scale + radius / (via?.link.scale ?? 1)
  );
}

/** From 0 for a point straight along the aim to 2 for one behind. */
function offAim(robot: Body, aim: number, point: Vec, via: OpenPortal | null): number {
  return 1 - dot(unit(sub(seenThrough(via, point), robot.position)), aimDirection(aim));
}

type Handles = readonly { readonly element: number; readonly at: Vec }[];

/** By a level's elements. Every scene asks for them, and they never move. */
const knownHandles = new WeakMap<object, Handles>();

function handlesOf({ level, kindOf }: World): Handles {
  const { elements } = level.file;
  let handles = knownHandles.get(elements);
  if (handles === undefined) {
    handles = listHandles(elements, kindOf);
    knownHandles.set(elements, handles);
  }
  return handles;
}

function listHandles(elements: readonly Element[], kindOf: KindOf): Handles {
  return elements.flatMap((spec, element) => {
    const at = kindOf(spec).handle?.(spec);
    return at ? { element, at } : [];
  });
}
