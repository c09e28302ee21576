// Beams: straight lines that continue through portals. Lasers, light bridges and wind all follow one.

import { ROUNDING } from '../bodies/straddle.ts';
import { castRay, type Hit } from '../level/ray.ts';
import type { Tile } from '../level/tiles.ts';
import { mapPoint } from '../maths/transform.ts';
import { addTimes, length, type Segment, type Vec, withPart } from '../maths/vec.ts';
import type { World } from '../model/world.ts';
import { firstPortalAlong } from '../motion/portal-crossing.ts';
import { mapDirection, type OpenPortal } from '../portals/portal.ts';

/** The part of a beam from its source, or from a portal, to the next thing that it meets. */
export type BeamSegment = Segment;

export interface Heading {
  readonly from: Vec;
  /** A unit vector. */
  readonly direction: Vec;
}

export interface TracedSegment extends Heading, BeamSegment {
  /** Metres. */
  readonly length: number;
  /** The portal that it ends in. */
  readonly portal: OpenPortal | null;
}

/** A beam between two portals that face each other would otherwise never end. */
export const MAX_SEGMENTS = 16;

/** Metres past a wall within which a beam still enters a portal on it, to allow for rounding. */
const ON_WALL = 1e-6;

/** Follows a beam to the first portal, door or tile that `stops` it. */
export function traceSegment(
  world: World,
  { from, direction }: Heading,
  stops: (tile: Tile) => boolean,
): TracedSegment {
  const hit: Hit | null = castRay(world.level.grid, world.barriers, { from, direction, reach: Infinity }, stops);
  const clear = Math.max(0, hit?.distance ?? 0);
  const crossing = firstPortalAlong(world.open, from, direction, clear + ON_WALL);
  const run = crossing?.after ?? clear;
  return { from, direction, to: addTimes(from, direction, run), length: run, portal: crossing?.portal ?? null };
}

/** Every segment of a beam that passes through bodies. `next` says how the beam continues after each. */
export function traceSegments(
  world: World,
  start: Heading,
  stops: (tile: Tile) => boolean,
  next: (segment: TracedSegment) => Heading | null,
): TracedSegment[] {
  const segments: TracedSegment[] = [];
  for (
    let heading: Heading | null = start;
    heading && segments.length < MAX_SEGMENTS;
    heading = next(segments.at(-1) as TracedSegment)
  ) {
    segments.push(traceSegment(world, heading, stops));
  }
  return segments;
}

/** How a beam continues from the other end of the portal that it has reached. Null if it has reached none. */
export function throughPortal({ to, direction, portal }: TracedSegment): Heading | null {
  return portal && { from: mapPoint(portal.link.transform, to), direction: mapDirection(portal.link, direction) };
}

/** The velocity of a segment across itself, if it has one, as a field of a status. Along itself it carries nothing. */
export function sidewaysVelocityOf({ direction }: Heading, velocity: Vec): { velocity?: Vec } {
  const across = withPart(velocity, direction, 0);
  return length(across) > ROUNDING ? { velocity: across } : {};
}
