import type { Outline } from '../engine/piece.ts';
import { direction } from '../maths/exact.ts';
import { facingVector } from '../maths/facing.ts';
import { addTimes, dot, leftOf, length, times, type Vec } from '../maths/vec.ts';
import type { Body, Build } from './body.ts';

function regular(sides: 4 | 8, halfSide: number): Outline {
  const normals = Array.from({ length: sides }, (_, side) => facingVector((side * 8) / sides));
  const corners = normals.map((normal) => addTimes(normal, leftOf(normal), -halfSide));
  return { corners, normals, reach: length(corners[0] as Vec) };
}

/** An octagon is the same shape after any turn or flip that a portal can make, so a robot's collider never rotates. */
const OUTLINES: Readonly<Record<Build['kind'], Outline>> = { cube: regular(4, 1), robot: regular(8, Math.SQRT2 - 1) };

export const outlineOf = (body: Body): Outline => OUTLINES[body.build.kind];

/** Whether contacts turn the body. A robot's `angle` only tilts its picture. */
export const tumbles = (body: Body): boolean => body.build.kind !== 'robot';

/** Metres from the centre to the nearest side, and to the farthest corner. */
export const innerRadius = (body: Body): number => (body.build.size * body.scale) / 2;
export const outerRadius = (body: Body): number => innerRadius(body) * outlineOf(body).reach;

/** In level coordinates, counter-clockwise. */
export function cornersOf(body: Body): Vec[] {
  const across = times(direction(tumbles(body) ? body.angle : 0), innerRadius(body));
  const up = leftOf(across);
  return outlineOf(body).corners.map(({ x, y }) => addTimes(addTimes(body.position, across, x), up, y));
}

/** How far a body reaches from its centre along a unit vector. */
export function extentAlong(body: Body, axis: Vec): number {
  return Math.max(...cornersOf(body).map((corner) => dot(corner, axis))) - dot(body.position, axis);
}
