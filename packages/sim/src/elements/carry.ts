// Moves the bodies that a platform's slab carries or pushes. The solver can't, because it sees the slab as a still
// wall.

import { linkageOf } from '../bodies/linkage.ts';
import { aroundPolygon, type Part, partsNear, partsOf, toCentreSide, toPartSide, wakeIn } from '../bodies/parts.ts';
import { partsOn } from '../bodies/pile.ts';
import { admits, ROUNDING } from '../bodies/straddle.ts';
import { isSideOf } from '../level/wall.ts';
import { type Polygon, penetration, translated } from '../maths/polygon.ts';
import { mapVector } from '../maths/transform.ts';
import { add, type Vec } from '../maths/vec.ts';
import { type Body, copyBody, wake } from '../model/body.ts';
import { bodyOf, robotAt } from '../model/state.ts';
import { copyWorld, type World } from '../model/world.ts';
import { cross, firstPortalAlong, passThrough } from '../motion/portal-crossing.ts';
import { isClearOfWalls } from '../motion/wedged.ts';
import { noteRide } from '../player/footing.ts';
import { isCarried } from '../player/grip.ts';
import type { OpenPortal } from '../portals/portal.ts';
import { TICK_SECONDS } from '../time.ts';

/** Metres by which a slab must enter a body to be pushing it. One that only rests against it overlaps by less. */
const PUSH = 0.02;

/**
 * Metres by which a slab may enter a body that is tied to the level. The solver then swings the body clear if its joints
 * allow, and until it has the slab waits.
 */
export const NUDGE = 0.04;

/** Metres from a slab within which sleeping bodies are woken, since they may be leaning on it. */
const WAKING_GAP = 0.2;

/** A shape that is about to move: the slab, or a part of a body that it takes along. */
interface Moving {
  readonly corners: Polygon;
  readonly shift: Vec;
}

/** How far each body's centre is to move. */
type Shifts = Map<Body, Vec>;

/** Moves the bodies that element `index` takes with it, unless one in its way has nowhere to go. Returns whether it can move. */
export function carry(world: World, index: number, slab: Moving): boolean {
  const shifts = pushedBy(world, slab);
  if (shifts === null) return false;
  const others = copyWorld(world);
  others.barriers = world.barriers.filter((wall) => !isSideOf(index, wall));
  const canMove = (body: Body): boolean => fitsAfter(others, body, shifts.get(body) as Vec, slab);
  if (![...shifts.keys()].every(canMove)) return false;

  const pushed = new Set(shifts.keys());
  addRiders(world, slab, shifts);
  const moves = [...shifts].filter(([body]) => pushed.has(body) || linkageOf(world, body)?.every(canMove));
  wakeIn(world, aroundPolygon(slab.corners, WAKING_GAP));
  for (const [body, shift] of moves) {
    const portal = portalOnTheWay(world, body, shift);
    body.position = add(body.position, shift);
    noteRide(world, body, shift);
    if (portal) cross(world, body, portal, TICK_SECONDS);
    wake(body);
  }
  return true;
}

/** The bodies in a slab's way, and those in theirs. It is null if one is tied to the level and has not given way. */
function pushedBy(world: World, slab: Moving): Shifts | null {
  const shifts: Shifts = new Map();
  const pushers = [slab];
  for (const { corners, shift } of pushers) {
    const moved = translated(corners, shift);
    const rest = world.state.bodies.filter((body) => !shifts.has(body));
    for (const part of partsNear(world, aroundPolygon(moved, 0), rest)) {
      const depth = penetration(part.corners, moved);
      if (depth < PUSH || depth < penetration(part.corners, corners) + ROUNDING) continue;
      const linkage = linkageOf(world, part.body);
      if (linkage === null && depth > NUDGE) return null;
      pushers.push(...takeAlong(world, shifts, linkage, toCentreSide(part, shift)));
    }
  }
  return shifts;
}

/** Adds what rests on the slab or on a body that moves, and what a robot among those holds up. */
function addRiders(world: World, slab: Moving, shifts: Shifts): void {
  const bearers = [slab, ...[...shifts].flatMap(([body, shift]) => movingParts(world, body, shift))];
  for (const { corners, shift } of bearers) {
    // A body that has only poked through a portal onto the slab stays with whatever bears its centre.
    for (const { body, via } of partsOn(world, corners, shifts)) {
      // A robot that has left the ground has the slab's velocity as its own.
      const robot = robotAt(world.state, body.id);
      const isOff = robot?.footing === null && robot.takeOff !== null;
      if (via === null && !isOff) bearers.push(...takeAlong(world, shifts, linkageOf(world, body), shift));
    }
  }
  for (const [{ id }, shift] of [...shifts]) {
    const hold = robotAt(world.state, id)?.hold;
    if (!hold || !isCarried(world, bodyOf(world.state, hold.body))) continue;
    const via = world.open.find((portal) => portal.id === hold.via);
    const linkage = linkageOf(world, bodyOf(world.state, hold.body));
    takeAlong(world, shifts, linkage, via ? mapVector(via.link.transform, shift) : shift);
  }
}

/** Gives a shift to the bodies that have none yet, and returns their parts. */
function takeAlong(world: World, shifts: Shifts, bodies: readonly Body[] | null, shift: Vec): Moving[] {
  const added = bodies?.filter((body) => !shifts.has(body)) ?? [];
  for (const body of added) shifts.set(body, shift);
  return added.flatMap((body) => movingParts(world, body, shift));
}

function movingParts(world: World, body: Body, shift: Vec): Moving[] {
  return partsOf(world, body).map((part) => ({ corners: part.corners, shift: toPartSide(part, shift) }));
}

function portalOnTheWay(world: World, body: Body, shift: Vec): OpenPortal | undefined {
  const portals = world.open.filter((portal) => admits(portal, body));
  return firstPortalAlong(portals, body.position, shift, 1)?.portal;
}

function fitsAfter(world: World, body: Body, shift: Vec, slab: Moving): boolean {
  const trial = copyBody(body);
  const portal = portalOnTheWay(world, body, shift);
  trial.position = add(body.position, shift);
  if (portal) passThrough(world.level, trial, portal.link);
  if (!isClearOfWalls(world, trial)) return false;
  const parts = partsOf(world, trial);
  if (parts.length === 1) return true;
  // A portal can lead a body round into the slab that pushes it.
  const depthOf = (some: readonly Part[], shape: Polygon): number =>
    Math.max(PUSH, ...some.map(({ corners }) => penetration(corners, shape)));
  return depthOf(parts, translated(slab.corners, slab.shift)) < depthOf(partsOf(world, body), slab.corners) + ROUNDING;
}
