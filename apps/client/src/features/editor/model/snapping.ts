// Snaps one element to the grid, a floor or a wall.

import {
  addTimes,
  boundsOf,
  castRay,
  clamp,
  distance,
  dot,
  type Element,
  type Face,
  type Facing,
  type Grid,
  isSolidAt,
  kindOf,
  spansOverlap,
  sub,
  type Terrain,
  times,
  type Vec,
  vec,
  type WallSpan,
  ZERO,
} from '@throughline/sim';
import { presentationOf } from '../../../engine/elements/registry.ts';
import { toPoint, withValue } from '../../../session/levels/level-doc.ts';
import { fieldsFor } from './fields.ts';
import { outlineAt } from './shapes.ts';

/** Metres between the places that things snap to: the middles and edges of tiles. */
export const GRID = 0.5;

/** Metres of gap under a thing within which it drops onto the floor. Any higher, and it was meant to be in the air. */
const DROP = 1.25;

/** Metres inside a thing's corners from which the floor is looked for, so that a wall beside it is not taken for one. */
const INSET = 0.01;

/** Metres across the widest opening that a new door, field or pool is made to fill. */
const WIDEST_SPAN = 12;

export const snap = (value: number, step = GRID): number => Math.round(value / step) * step;

export const onGrid = ({ x, y }: Vec, step = GRID): Vec => vec(snap(x, step), snap(y, step));

export interface WallSpot {
  readonly at: Vec;
  readonly facing: Facing;
  /** The id of the face that it is on. */
  readonly face: number;
}

/** The nearest spot on a wall with `width` metres clear of what is `taken`. With `facing`, only such walls count. */
export function wallSpotNear(
  faces: readonly Face[],
  point: Vec,
  width: number,
  taken: readonly WallSpan[],
  facing?: Facing,
): WallSpot | undefined {
  let best: WallSpot | undefined;
  for (const face of faces) {
    if (face.length < width || (facing !== undefined && face.facing !== facing)) continue;
    const step = face.facing % 2 === 0 ? GRID : GRID * Math.SQRT2;
    const [half, occupied] = [width / 2, taken.filter((other) => other.face === face.id)];
    const beside = occupied.flatMap(({ from, to }) => [from - half, to + half]);
    for (const wanted of [snap(dot(sub(point, face.from), face.tangent), step), ...beside]) {
      const along = clamp(wanted, half, face.length - half);
      const at = addTimes(face.from, face.tangent, along);
      if (best && distance(at, point) >= distance(best.at, point)) continue;
      const span = { face: face.id, from: along - half, to: along + half };
      if (!occupied.some((other) => spansOverlap(span, other))) best = { at, facing: face.facing, face: face.id };
    }
  }
  return best;
}

/** Metres of air from a point, in a direction. */
export function airFrom(grid: Grid, from: Vec, direction: Vec): number {
  return castRay(grid, [], { from, direction, reach: Infinity }, () => true)?.distance ?? Infinity;
}

/**
 * Where an element that is dropped at a point rests. Bodies and tall elements stand on the floor; the rest snap to the
 * grid.
 */
export function restingPlace({ grid }: Terrain, element: Element, point: Vec): Vec {
  const { left, right, bottom, top } = boundsOf(outlineAt(element, ZERO));
  const stands =
    kindOf(element).outline !== undefined || (top - bottom >= 1 && !presentationOf(element).editor?.hangsOnBackWall);
  // A pointer that aims at the floor is often just inside it, so try the tile above too.
  const start = [point, vec(point.x, Math.floor(point.y) + 1 + INSET)].find((spot) => !isSolidAt(grid, spot));
  if (!stands || start === undefined) return onGrid(point);

  const [least, most] = [
    start.x - airFrom(grid, start, vec(-1, 0)) - left,
    start.x + airFrom(grid, start, vec(1, 0)) - right,
  ];
  const x = least <= most ? clamp(snap(start.x), least, most) : snap(start.x);
  const feet = [left + INSET, 0, right - INSET].map((offset) => vec(x + offset, start.y));
  const gaps = feet.filter((foot) => !isSolidAt(grid, foot)).map((foot) => airFrom(grid, foot, vec(0, -1)));
  const [lowest, highest] = [start.y - Math.min(...gaps) - bottom, start.y + airFrom(grid, start, vec(0, 1)) - top];
  return vec(x, start.y - lowest < DROP ? lowest : Math.min(snap(start.y), highest));
}

/** A new door or field closes the narrower way across the opening at a point, and a new pool fills its pit. */
export function spanning({ grid }: Terrain, element: Element, point: Vec): Element {
  const middle = vec(Math.floor(point.x) + 0.5, Math.floor(point.y) + 0.5);
  if (kindOf(element).body || !('at' in element) || isSolidAt(grid, middle)) return element;
  const spanAlong = (way: Vec): { size: number; at: Vec } => {
    const [ahead, behind] = [airFrom(grid, middle, way), airFrom(grid, middle, times(way, -1))];
    return { size: snap(ahead + behind), at: addTimes(middle, way, (ahead - behind) / 2) };
  };
  const [across, up] = [spanAlong(vec(1, 0)), spanAlong(vec(0, 1))];
  const fits = ({ size }: typeof up): boolean => size >= 1 && size <= WIDEST_SPAN;
  if ('height' in element && fits(across)) {
    return { ...element, width: across.size, at: toPoint(vec(across.at.x, element.at[1])) };
  }
  const [[angle], span] = [fieldsFor(element.type, 'angle'), up.size <= across.size ? up : across];
  if (!('length' in element) || angle === undefined || !fits(span)) return element;
  return withValue({ ...element, length: span.size, at: toPoint(span.at) }, angle.path, span === up ? 90 : 0);
}
