// Straight lines that go on through portals: beams, bridges and wind.

import { castRay, type Hit } from '../level/ray.ts';
import type { Tile } from '../level/tiles.ts';
import { mapPoint } from '../maths/transform.ts';
import { addTimes, type Vec, ZERO } from '../maths/vec.ts';
import type { World } from '../model/world.ts';
import { firstCrossing } from '../motion/portal-crossing.ts';
import { mapDirection, type OpenPortal } from '../portals/portal.ts';

/** A line's way from its source or a portal to the next thing that it meets. */
export interface Leg {
  readonly from: Vec;
  readonly to: Vec;
}

export interface Heading {
  readonly from: Vec;
  /** A unit vector. */
  readonly direction: Vec;
}

export interface Reached extends Heading, Leg {
  /** Metres. */
  readonly length: number;
  /** The portal that it ends in. */
  readonly portal: OpenPortal | null;
}

/** A line between two portals that face each other would never end. */
export const MAX_LEGS = 16;

/** Metres past a wall within which a portal on it still takes a line, whatever the rounding. */
const ON_WALL = 1e-6;

/** Follows a line to the first portal, door or tile that `stops` it. */
export function reach(world: World, { from, direction }: Heading, stops: (tile: Tile) => boolean): Reached {
  const hit: Hit | null = castRay(world.level.grid, world.barriers, { from, direction, reach: Infinity }, stops);
  const clear = Math.max(0, hit?.distance ?? 0);
  const crossing = firstCrossing(
    world.open,
    { position: from, velocity: direction, acceleration: ZERO },
    clear + ON_WALL,
  );
  const length = crossing?.after ?? clear;
  return { from, direction, to: addTimes(from, direction, length), length, portal: crossing?.portal ?? null };
}

/** Every leg of a line that no body stops. `next` says how it goes on from each. */
export function legsFrom(
  world: World,
  start: Heading,
  stops: (tile: Tile) => boolean,
  next: (leg: Reached) => Heading | null,
): Reached[] {
  const legs: Reached[] = [];
  for (let heading: Heading | null = start; heading && legs.length < MAX_LEGS; heading = next(legs.at(-1) as Reached)) {
    legs.push(reach(world, heading, stops));
  }
  return legs;
}

/** How a line goes on from the other end of the portal that it has reached, if it has. */
export function onward({ to, direction, portal }: Reached): Heading | null {
  return portal && { from: mapPoint(portal.link.transform, to), direction: mapDirection(portal.link, direction) };
}
