// Convex polygons, as lists of corners that run counter-clockwise. Two corners make a segment.

import { spend } from '../work.ts';
import { add, between, clamp, distance, dot, leftOf, sub, unit, type Vec } from './vec.ts';

export type Polygon = readonly Vec[];

/** Metres. A side shorter than this has no direction that rounding leaves alone. */
const SHORTEST_SIDE = 1e-7;

export const translated = (polygon: Polygon, shift: Vec): Vec[] => polygon.map((corner) => add(corner, shift));

/** What lies on the side of a line through `point` that `normal` points to. It is empty if that has no area. */
export function clipped(polygon: Polygon, point: Vec, normal: Vec): Polygon {
  let isWhole = true;
  for (const corner of polygon) isWhole &&= dot(sub(corner, point), normal) >= 0;
  if (isWhole) return polygon;
  const kept: Vec[] = [];
  let last = polygon[polygon.length - 1] as Vec;
  for (const corner of polygon) {
    const before = dot(sub(last, point), normal);
    const here = dot(sub(corner, point), normal);
    if (before < 0 !== here < 0) kept.push(between(last, corner, before / (before - here)));
    if (here >= 0) kept.push(corner);
    last = corner;
  }
  const corners = kept.filter(
    (corner, index) => distance(corner, kept[(index || kept.length) - 1] as Vec) > SHORTEST_SIDE,
  );
  return corners.length > 2 ? corners : [];
}

/** The least and the most that a polygon lies from `origin` along a unit vector. */
export function rangeAlong(polygon: Polygon, origin: Vec, axis: Vec): { low: number; high: number } {
  let low = Infinity;
  let high = -Infinity;
  for (const corner of polygon) {
    const along = dot(sub(corner, origin), axis);
    low = Math.min(low, along);
    high = Math.max(high, along);
  }
  return { low, high };
}

/** Metres that one polygon must move to clear the other. It is negative if they are apart. */
export function penetration(a: Polygon, b: Polygon): number {
  return Math.min(depthBehindSides(a, b), depthBehindSides(b, a));
}

function depthBehindSides(polygon: Polygon, other: Polygon): number {
  spend(polygon.length * other.length);
  let least = Infinity;
  let before = polygon[polygon.length - 1] as Vec;
  for (const corner of polygon) {
    const inward = leftOf(unit(sub(corner, before)));
    let deepest = -Infinity;
    for (const { x, y } of other) deepest = Math.max(deepest, (x - corner.x) * inward.x + (y - corner.y) * inward.y);
    least = Math.min(least, deepest);
    before = corner;
  }
  return least;
}

export const contains = (polygon: Polygon, point: Vec): boolean => depthBehindSides(polygon, [point]) >= 0;

/** Metres from a point to the nearest of a polygon, which is zero inside it. */
export function distanceToPolygon(point: Vec, polygon: Polygon): number {
  if (contains(polygon, point)) return 0;
  return Math.min(...polygon.map((to, index) => distanceToSegment(point, polygon.at(index - 1) as Vec, to)));
}

/** Written out, because every element asks it of every body on every tick. */
export function distanceToSegment(point: Vec, from: Vec, to: Vec): number {
  const runX = to.x - from.x;
  const runY = to.y - from.y;
  const squared = runX * runX + runY * runY;
  const share = squared === 0 ? 0 : clamp(((point.x - from.x) * runX + (point.y - from.y) * runY) / squared, 0, 1);
  const x = point.x - from.x - share * runX;
  const y = point.y - from.y - share * runY;
  return Math.sqrt(x * x + y * y);
}
