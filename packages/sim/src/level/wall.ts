import { type Box, boxAround, overlaps } from '../maths/box.ts';
import { add, length, times, type Vec } from '../maths/vec.ts';
import { TICK_SECONDS } from '../time.ts';

/** A segment that bodies collide with: a face, what a portal leaves of one, or a side of a door. Solid is on its left. */
export interface Wall {
  /** Names the wall from tick to tick, so that its contacts can be warm-started. */
  readonly key: number;
  readonly from: Vec;
  readonly to: Vec;
  /** Where the border comes from and goes on to, so that bodies slide over the joins. Null at a portal's rim. */
  readonly before: Vec | null;
  readonly after: Vec | null;
  /** m/s, if it moves while the bodies do. */
  readonly velocity?: Vec | undefined;
}

/** Every wall that bodies meet is made here, so that all have one layout in memory. */
export function newWall(key: number, from: Vec, to: Vec, before: Vec | null, after: Vec | null, velocity?: Vec): Wall {
  return { key, from, to, before, after, velocity };
}

/** A wall as it will be in `seconds`. */
export function wallAfter(wall: Wall, seconds: number): Wall {
  const { key, from, to, before, after, velocity } = wall;
  if (velocity === undefined) return wall;
  const shift = times(velocity, seconds);
  return newWall(
    key,
    add(from, shift),
    add(to, shift),
    before && add(before, shift),
    after && add(after, shift),
    velocity,
  );
}

/** Metres in front of a wall's line. */
export function heightOverWall({ from, to }: Wall, point: Vec): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return ((point.x - from.x) * dy - (point.y - from.y) * dx) / Math.sqrt(dx * dx + dy * dy);
}

/** Whether a wall's bounds meet a box. */
export function isNear({ from, to }: Wall, box: Box): boolean {
  const isBeside = Math.max(from.x, to.x) < box.left || Math.min(from.x, to.x) > box.right;
  return !isBeside && Math.max(from.y, to.y) >= box.bottom && Math.min(from.y, to.y) <= box.top;
}

/** The same at any time in the next tick, for a wall that may be moving. */
export function comesNear(wall: Wall, box: Box): boolean {
  if (wall.velocity === undefined) return isNear(wall, box);
  return overlaps(boxAround(wall.from, wall.to, length(wall.velocity) * TICK_SECONDS), box);
}

/** More pieces than 500 elements and four guns can cut one face into. */
const PIECES_PER_FACE = 1024;

/** Enough for any element: a light bridge has two for each of its segments. */
const SIDES_PER_ELEMENT = 32;

export const facePieceKey = (face: number, piece: number): number => face * PIECES_PER_FACE + piece;

/** Negative, so as never to be a face's. */
export const elementSideKey = (element: number, side: number): number => -1 - element * SIDES_PER_ELEMENT - side;

export const elementOfKey = (key: number): number => Math.floor((-1 - key) / SIDES_PER_ELEMENT);
export const sideOfKey = (key: number): number => (-1 - key) % SIDES_PER_ELEMENT;
export const isSideOf = (element: number, { key }: Wall): boolean => elementOfKey(key) === element;

/** The key of a piece that portals leave of one of a slab's four sides. Keys repeat past eight, which only costs a warm start. */
export const slabPieceKey = (key: number, piece: number): number =>
  elementSideKey(elementOfKey(key), (sideOfKey(key) + 4 * piece) % SIDES_PER_ELEMENT);

/** The walls round a solid element, from its corners in counter-clockwise order. */
export function wallsAround(corners: readonly Vec[], element: number, velocity?: Vec): Wall[] {
  const corner = (index: number): Vec => corners[(index + corners.length) % corners.length] as Vec;
  return corners.map((from, side) =>
    newWall(elementSideKey(element, side), from, corner(side + 1), corner(side - 1), corner(side + 2), velocity),
  );
}
