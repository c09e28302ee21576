import { fitsAt, freeSpaceNear, nearestSpace } from '../bodies/free-space.ts';
import { cornersOf, extentAlong, outerRadius } from '../bodies/outline.ts';
import { RESTING_GAP } from '../bodies/parts.ts';
import { admits, straddles } from '../bodies/straddle.ts';
import { SKIN } from '../engine/planck.ts';
import { castRay } from '../level/ray.ts';
import { colourAndHourBeyond, withVeils } from '../level/veil.ts';
import { mapPoint } from '../maths/transform.ts';
import { addTimes, distance, sub, unit, type Vec } from '../maths/vec.ts';
import { type Body, copyBody, wake } from '../model/body.ts';
import { updateLayout } from '../model/layout.ts';
import type { World } from '../model/world.ts';
import { heightOver, type Mouth, type OpenPortal } from '../portals/portal.ts';
import { spend } from '../work.ts';
import { passThrough } from './portal-crossing.ts';

/** How far a body may be moved to free it, in its own outer radii: little enough not to look like a teleport. */
const NUDGE = 2;

const isSameMouth = (a: Mouth, b: Mouth): boolean =>
  a.facing === b.facing && a.halfWidth === b.halfWidth && distance(a.at, b.at) === 0;

/** The portals of `some` that `others` has none like, with the same two mouths. */
function missingFrom(others: readonly OpenPortal[], some: readonly OpenPortal[]): OpenPortal[] {
  spend(others.length + some.length);
  const byId = new Map(others.map((other) => [other.id, other]));
  return some.filter((portal) => {
    const other = byId.get(portal.id);
    return !(other && isSameMouth(other, portal) && isSameMouth(other.link.exit, portal.link.exit));
  });
}

/**
 * Wakes the bodies by any portal that has opened, moved or closed. `before` is what was open until now. A body is ejected
 * from a portal that has gone, and from one that now leads somewhere with no room for it.
 */
export function ejectFromChangedPortals(world: World, before: readonly OpenPortal[]): void {
  const gone = missingFrom(world.open, before);
  const changed = [...gone, ...missingFrom(before, world.open)];
  for (const body of world.state.bodies) {
    const reach = outerRadius(body) + RESTING_GAP;
    if (changed.some(({ at, halfWidth }) => distance(at, body.position) < halfWidth + reach)) wake(body);
    const lost = gone.find((old) => {
      if (!admits(old, body) || !straddles(body, old)) return false;
      const now = world.open.find((portal) => portal.id === old.id && isSameMouth(portal, old));
      return now === undefined || (!isSameMouth(now.link.exit, old.link.exit) && isBlocked(world, body, now));
    });
    if (lost) eject(world, body, lost);
  }
}

/** Updates the layout and the bodies after portals have closed or been relinked. */
export function refreshPortals(world: World): void {
  const before = world.open;
  updateLayout(world);
  ejectFromChangedPortals(world, before);
}

/** Whether the part of a body that has gone in would be in a wall at the other end. */
function isBlocked(world: World, body: Body, portal: OpenPortal): boolean {
  const { exit, transform } = portal.link;
  const from = addTimes(exit.at, exit.normal, SKIN);
  return cornersOf(body)
    .filter((corner) => heightOver(portal, corner) < -SKIN)
    .map((corner) => mapPoint(transform, corner))
    .some((to) =>
      castRay(
        world.level.grid,
        withVeils(world.barriers, world.level, colourAndHourBeyond(body, portal.link)),
        { from, direction: unit(sub(to, from)), reach: distance(from, to) },
        () => true,
      ),
    );
}

/**
 * Moves a body out of a portal: on its centre's side if there is room close by, else at the other end, else to the
 * nearest space that is large enough.
 */
export function eject(world: World, body: Body, portal: OpenPortal): void {
  const through = copyBody(body);
  passThrough(world.level, through, portal.link);
  const here = spaceBy(world, body, portal);
  const there = here ? null : spaceBy(world, through, portal.link.exit);
  if (there) Object.assign(body, through, { position: there, crossings: body.crossings + 1, lastPortal: portal.id });
  else body.position = here ?? nearestSpace(world, body, raisedTo(0, body, portal));
  // Anything could have been resting on it.
  world.state.bodies.forEach(wake);
}

function spaceBy(world: World, body: Body, mouth: Mouth): Vec | null {
  const straightOut = raisedTo(extentAlong(body, mouth.normal), body, mouth);
  if (fitsAt(world, body, straightOut)) return straightOut;
  return freeSpaceNear(world, body, raisedTo(0, body, mouth), NUDGE * outerRadius(body), true);
}

/** A body's centre, moved out until it is just over `height` metres in front of a mouth. */
function raisedTo(height: number, { position }: Body, mouth: Mouth): Vec {
  return addTimes(position, mouth.normal, Math.max(0, height + SKIN - heightOver(mouth, position)));
}
