import { outerRadius } from '../bodies/outline.ts';
import { THRESHOLD } from '../bodies/straddle.ts';
import { SKIN } from '../engine/planck.ts';
import { mapPoint } from '../maths/transform.ts';
import type { Vec } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import type { World } from '../model/world.ts';
import { heightOver, offsetAlong } from '../portals/portal.ts';
import { spend } from '../work.ts';

type Leeway = (world: World, body: Body) => number;

/** A square in which the body at `index` could be. */
interface Bounds {
  readonly index: number;
  readonly centre: Vec;
  readonly reach: number;
  readonly left: number;
}

/**
 * Sorts bodies into groups that cannot affect each other, by touch, joint or grip, directly or through a portal, while
 * each stays within `leeway` metres of where it is. Groups and their members keep the order of `bodies`: the result
 * depends on where things are, and never on how they got there.
 */
export function groupsOf(world: World, bodies: readonly Body[], leeway: Leeway): (readonly Body[])[] {
  if (bodies.length === 1) return [bodies];
  const leaders = bodies.map((_, index) => index);
  spend(bodies.length * world.level.joints.length);
  for (const { anchors } of world.level.joints) {
    unite(leaders, indexOf(bodies, anchors[0].body), indexOf(bodies, anchors[1].body));
  }
  for (const { seat, hold } of world.state.robots) {
    if (hold) unite(leaders, indexOf(bodies, seat), indexOf(bodies, hold.body));
  }

  const spots = boundsOfBodies(world, bodies, leeway);
  spend((spots.length * spots.length) / 2);
  for (let rank = 0; rank < spots.length; rank++) {
    const { index, centre, reach } = spots[rank] as Bounds;
    for (let next = rank + 1; next < spots.length; next++) {
      const other = spots[next] as Bounds;
      if (other.left > centre.x + reach) break;
      if (Math.abs(other.centre.y - centre.y) <= reach + other.reach) unite(leaders, index, other.index);
    }
  }

  if (leaders.every((leader) => leader === 0)) return [bodies];
  const groups: Body[][] = [];
  // A leader comes before the rest of its group.
  const groupOf: Body[][] = [];
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies[index] as Body;
    const leader = leaderOf(leaders, index);
    const group = leader === index ? [body] : (groupOf[leader] as Body[]);
    if (leader === index) groups.push(group);
    else group.push(body);
    groupOf.push(group);
  }
  return groups;
}

const indexOf = (bodies: readonly Body[], id: number | null): number => bodies.findIndex((body) => body.id === id);

function leaderOf(leaders: readonly number[], index: number): number {
  let leader = index;
  while (leaders[leader] !== leader) leader = leaders[leader] as number;
  return leader;
}

function unite(leaders: number[], one: number, other: number): void {
  if (one < 0 || other < 0) return;
  const a = leaderOf(leaders, one);
  const b = leaderOf(leaders, other);
  leaders[Math.max(a, b)] = Math.min(a, b);
}

/** Where each body could be, on its own side of the portals and beyond those that it could reach, from left to right. */
function boundsOfBodies(world: World, bodies: readonly Body[], leeway: Leeway): Bounds[] {
  const spots: Bounds[] = [];
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies[index] as Body;
    const { position } = body;
    const reach = outerRadius(body) + leeway(world, body) + SKIN;
    insert(spots, index, position, reach);
    for (const portal of world.open) {
      if (Math.abs(heightOver(portal, position)) > reach + THRESHOLD) continue;
      if (Math.abs(offsetAlong(portal, position)) > portal.halfWidth + reach) continue;
      insert(spots, index, mapPoint(portal.link.transform, position), reach * portal.link.scale + SKIN);
    }
  }
  return spots;
}

/** Keeps the list in order. For so few, `sort` costs several times as much. */
function insert(spots: Bounds[], index: number, centre: Vec, reach: number): void {
  const spot = { index, centre, reach, left: centre.x - reach };
  let place = spots.length;
  for (; place > 0 && (spots[place - 1] as Bounds).left > spot.left; place--) spots[place] = spots[place - 1] as Bounds;
  spots[place] = spot;
}
