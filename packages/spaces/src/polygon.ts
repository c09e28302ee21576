import {
  type Box,
  between,
  cross,
  dot,
  leftOf,
  sub,
  type Transform,
  times,
  unit,
  type Vec,
  vec,
} from '@throughline/sim';

/** A linear function of the plane. As a half-plane, it keeps the points where it is not negative. */
export interface HalfPlane extends Vec {
  readonly offset: number;
}

/** Convex, in either winding: a mirror reverses it. */
export type Polygon = readonly Vec[];

export const valueAt = (line: HalfPlane, point: Vec): number => dot(line, point) + line.offset;

/** Zero at `point`, and growing along `gradient`. */
export const lineThrough = (point: Vec, gradient: Vec): HalfPlane => ({ ...gradient, offset: -dot(point, gradient) });

/** The half-plane whose value at p is this one's at `t(p)`. */
export function pullBack(line: HalfPlane, t: Transform): HalfPlane {
  return { x: line.x * t.a + line.y * t.b, y: line.x * t.c + line.y * t.d, offset: valueAt(line, vec(t.e, t.f)) };
}

export function clip(polygon: Polygon, line: HalfPlane): Polygon {
  const kept: Vec[] = [];
  let from = polygon.at(-1) as Vec;
  for (const to of polygon) {
    const [here, there] = [valueAt(line, from), valueAt(line, to)];
    if (here * there < 0) kept.push(between(from, to, here / (here - there)));
    if (there >= 0) kept.push(to);
    from = to;
  }
  return kept;
}

export const clipAll = (polygon: Polygon, lines: readonly HalfPlane[]): Polygon => lines.reduce(clip, polygon);

/** Positive if the corners run counter-clockwise. */
export function signedArea(polygon: Polygon): number {
  return polygon.reduce((sum, corner, index) => sum + cross(polygon.at(index - 1) as Vec, corner), 0) / 2;
}

/** Metres. Clipping can leave two corners so close that the side between them has no reliable direction. */
const SHORTEST_SIDE = 1e-7;

/** The half-planes whose overlap is the polygon, each measuring metres inward. */
export function sidesOf(polygon: Polygon): HalfPlane[] {
  const winding = Math.sign(signedArea(polygon));
  return polygon.flatMap((corner, index) => {
    const side = sub(corner, polygon.at(index - 1) as Vec);
    return dot(side, side) < SHORTEST_SIDE ** 2 ? [] : lineThrough(corner, times(leftOf(unit(side)), winding));
  });
}

export function cornersOf({ left, bottom, right, top }: Box): Polygon {
  return [vec(left, bottom), vec(right, bottom), vec(right, top), vec(left, top)];
}
