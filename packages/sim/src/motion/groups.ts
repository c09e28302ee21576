import { outerRadius } from '../bodies/outline.ts';
import { THRESHOLD } from '../bodies/straddle.ts';
import { SKIN } from '../engine/planck.ts';
import { type Box, boxAround, overlaps } from '../maths/box.ts';
import { mapPoint } from '../maths/transform.ts';
import type { Body } from '../model/body.ts';
import type { World } from '../model/world.ts';
import { heightOver, offsetAlong } from '../portals/portal.ts';

interface Bounds {
  readonly index: number;
  readonly box: Box;
}

/**
 * Sorts bodies into groups that cannot affect each other, by touch, joint or grip, directly or through a portal, while
 * each stays within `leeway` metres of where it is. Groups and their members keep the order of `bodies`: the result
 * depends on where things are, and never on how they got there.
 */
export function groupsOf(world: World, bodies: readonly Body[], leeway: (body: Body) => number): Body[][] {
  const leaders = bodies.map((_, index) => index);
  const leaderOf = (index: number): number => (leaders[index] === index ? index : leaderOf(leaders[index] as number));
  const unite = (one: number, other: number): void => {
    if (one < 0 || other < 0) return;
    const a = leaderOf(one);
    const b = leaderOf(other);
    leaders[Math.max(a, b)] = Math.min(a, b);
  };

  const indexOf = (id: number | null): number => bodies.findIndex((body) => body.id === id);
  for (const { anchors } of world.level.joints) unite(indexOf(anchors[0].body), indexOf(anchors[1].body));
  for (const { seat, hold } of world.state.robots) if (hold) unite(indexOf(seat), indexOf(hold.body));

  const spots = boundsOfBodies(world, bodies, leeway);
  for (let rank = 0; rank < spots.length; rank++) {
    const { index, box } = spots[rank] as Bounds;
    for (let next = rank + 1; next < spots.length; next++) {
      const other = spots[next] as Bounds;
      if (other.box.left > box.right) break;
      if (overlaps(box, other.box)) unite(index, other.index);
    }
  }

  const groups: Body[][] = [];
  const groupLedBy = bodies.map((): Body[] => []);
  bodies.forEach((body, index) => {
    const group = groupLedBy[leaderOf(index)] as Body[];
    if (group.push(body) === 1) groups.push(group);
  });
  return groups;
}

/** Where each body could be, on its own side of the portals and beyond those that it could reach, from left to right. */
function boundsOfBodies(world: World, bodies: readonly Body[], leeway: (body: Body) => number): Bounds[] {
  const spots: Bounds[] = [];
  bodies.forEach((body, index) => {
    const { position } = body;
    const reach = outerRadius(body) + leeway(body) + SKIN;
    spots.push({ index, box: boxAround(position, position, reach) });
    for (const portal of world.open) {
      if (Math.abs(heightOver(portal, position)) > reach + THRESHOLD) continue;
      if (Math.abs(offsetAlong(portal, position)) > portal.halfWidth + reach) continue;
      const centre = mapPoint(portal.link.transform, position);
      spots.push({ index, box: boxAround(centre, centre, reach * portal.link.scale + SKIN) });
    }
  });
  return spots.sort((a, b) => a.box.left - b.box.left);
}
