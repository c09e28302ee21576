// Where a body is, allowing for portals. One that is part-way into a portal is in two places, and not in the wall
// behind either mouth. Elements use these queries, and never a body's `position` and size.

import { wrapAngle } from '../maths/exact.ts';
import { clipped, distanceToSegment, type Polygon } from '../maths/polygon.ts';
import { invert, mapPoint, mapVector } from '../maths/transform.ts';
import { between, distance, type Region, type Vec } from '../maths/vec.ts';
import { type Body, copyBody, wake } from '../model/body.ts';
import type { World } from '../model/world.ts';
import { type Mouth, mapAngle, mapFacing, mapVelocity, type OpenPortal } from '../portals/portal.ts';
import { spend } from '../work.ts';
import { cornersOf } from './outline.ts';
import { admits, straddledBy, straddles, THRESHOLD } from './straddle.ts';

/** As much of a body as is on one side of the portals. A body that is in none has one part. */
export interface Part {
  readonly body: Body;
  /** The portal that it has come through, or null on the side of the body's centre. */
  readonly via: OpenPortal | null;
  /** The whole body as it seems on this side: its pose, size, mass, hand and velocity. It is only for reading. */
  readonly image: Body;
  /** The part of the image that is in front of the portals. */
  readonly corners: Polygon;
}

export const around = (point: Vec, margin: number): Region => ({ from: point, to: point, margin });

export function aroundPolygon(polygon: Polygon, margin: number): Region {
  const centre = between(polygon[0] as Vec, polygon[polygon.length >> 1] as Vec, 0.5);
  return around(centre, margin + polygon.reduce((most, corner) => Math.max(most, distance(corner, centre)), 0));
}

/** A little over half a square's diagonal, which no outline reaches past. It is cheaper than the true outer radius. */
const REACH_PER_LENGTH = 0.71;

const reachOf = ({ build, scale }: Body): number => REACH_PER_LENGTH * build.size * build.aspect * scale;

/** Every part of a body, starting with the one that has its centre. */
export function partsOf(world: World, body: Body): Part[] {
  const straddled = straddledBy(world.open, body);
  return [partOf(body, null, body, straddled), ...straddled.flatMap((via) => farPart(body, via))];
}

/** The parts of `bodies` that may be in a region. Some that are only close to it are among them. */
export function partsNear(world: World, region: Region, bodies: readonly Body[] = world.state.bodies): Part[] {
  const { from, to, margin } = region;
  const parts: Part[] = [];
  let longest = 0;
  spend(bodies.length + world.open.length);
  for (const body of bodies) {
    const reach = reachOf(body);
    longest = Math.max(longest, reach);
    if (distanceToSegment(body.position, from, to) > margin + reach) continue;
    parts.push(partOf(body, null, body, straddledBy(world.open, body)));
  }
  for (const via of world.open) {
    if (!leadsNear(region, via, longest)) continue;
    spend(bodies.length);
    for (const body of bodies) {
      if (!straddles(body, via) || !admits(via, body)) continue;
      if (body.build.aspect === 1 || straddledBy(world.open, body).includes(via)) parts.push(...farPart(body, via));
    }
  }
  return parts;
}

/** Whether a body that reaches this many metres from its centre could stick out of a portal's far end into a region. */
function leadsNear({ from, to, margin }: Region, { link: { exit, scale } }: OpenPortal, reach: number): boolean {
  return distanceToSegment(exit.at, from, to) <= margin + exit.halfWidth + 2 * reach * scale;
}

/** False only if `partsPassing` would find nothing. It makes no parts, and so is far cheaper. */
export function mayHaveParts({ state, open, trail }: World, region: Region): boolean {
  const { from, to, margin } = region;
  if (trail.length > 0) return true;
  spend(state.bodies.length * (1 + open.length));
  let longest = 0;
  for (const body of state.bodies) {
    const reach = reachOf(body);
    longest = Math.max(longest, reach);
    if (distanceToSegment(body.position, from, to) <= margin + reach) return true;
  }
  for (const via of open) {
    if (!leadsNear(region, via, longest)) continue;
    for (const body of state.bodies) {
      if (distance(body.position, via.at) <= via.halfWidth + 2 * reachOf(body) + THRESHOLD) return true;
    }
  }
  return false;
}

/** Like `partsNear`, at every substep of this tick. Parts from earlier substeps are of copies, so compare bodies by id. */
export function partsPassing(world: World, region: Region): Part[] {
  const parts = partsNear(world, region);
  for (const bodies of world.trail) parts.push(...partsNear(world, region, bodies));
  return parts;
}

/** The bodies that some parts belong to, each once and in order of id. */
export function ownersOf({ state }: World, parts: readonly Part[]): Body[] {
  return parts.length === 0 ? [] : state.bodies.filter(({ id }) => parts.some(({ body }) => body.id === id));
}

/** Metres from a body or a mouth within which another body may be resting on it, and so is woken when it goes. */
export const RESTING_GAP = 0.1;

export function wakeIn(world: World, region: Region): void {
  for (const { body } of partsNear(world, region)) wake(body);
}

/** A shift or a velocity of a part, as the one of its body's centre, and the other way round. */
export const toCentreSide = ({ via }: Part, vector: Vec): Vec =>
  via ? mapVector(invert(via.link.transform), vector) : vector;
export const toPartSide = ({ via }: Part, vector: Vec): Vec => (via ? mapVector(via.link.transform, vector) : vector);

function partOf(body: Body, via: OpenPortal | null, image: Body, mouths: readonly Mouth[]): Part {
  let corners: Polygon = cornersOf(image);
  for (const { at, normal } of mouths) corners = clipped(corners, at, normal);
  return { body, via, image, corners };
}

/** A body straddles a portal from just before it touches the plane, so it may have nothing beyond yet. */
function farPart(body: Body, via: OpenPortal): Part[] {
  const { link } = via;
  const image = copyBody(body);
  image.position = mapPoint(link.transform, body.position);
  image.velocity = mapVelocity(link, body.velocity);
  image.angle = wrapAngle(mapAngle(link, body.angle));
  image.scale *= link.scale;
  image.mirrored = body.mirrored !== link.flips;
  // Gravity pulls at the centre, so this part presses the way that the rest falls, whatever the pair does to gravity.
  image.down = mapFacing(link, body.down);
  const part = partOf(body, via, image, [link.exit]);
  return part.corners.length > 0 ? [part] : [];
}
