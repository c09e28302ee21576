import type { Outline } from '../engine/solver-body.ts';
import { direction } from '../maths/exact.ts';
import { facingVector } from '../maths/facing.ts';
import { addTimes, cross, dot, leftOf, length, times, type Vec, vec } from '../maths/vec.ts';
import type { Body, BodyDef } from '../model/body.ts';
import { spend } from '../work.ts';

function regular(sides: 4 | 8, halfSide: number): Outline {
  const normals = Array.from({ length: sides }, (_, side) => facingVector((side * 8) / sides));
  const corners = normals.map((normal) => addTimes(normal, leftOf(normal), -halfSide));
  return { corners, insets: corners, normals, reach: length(corners[0] as Vec), isRound: false };
}

const SQUARE = regular(4, 1);

/** An octagon is the same shape after any turn or flip that a portal can make, so a robot's collider never rotates. */
const OCTAGON = regular(8, Math.SQRT2 - 1);

/** The solver uses a true circle. These corners are only for overlap tests, where their error of 2% doesn't matter. */
const RIM = Array.from({ length: 16 }, (_, corner) => direction((corner * Math.PI) / 8));
const CIRCLE: Outline = { corners: RIM, insets: RIM, normals: RIM, reach: 1, isRound: true };

const oblongs = new WeakMap<BodyDef, Outline>();

function oblongOf(build: BodyDef): Outline {
  let outline = oblongs.get(build);
  if (outline === undefined) {
    const { insets, normals } = SQUARE;
    const corners = SQUARE.corners.map(({ x, y }) => vec(x * build.aspect, y));
    outline = { corners, insets, normals, reach: length(vec(build.aspect, 1)), isRound: false };
    oblongs.set(build, outline);
  }
  return outline;
}

export function outlineOf({ build }: Body): Outline {
  if (build.kind === 'robot') return OCTAGON;
  if (build.kind === 'ball') return CIRCLE;
  return build.aspect === 1 ? SQUARE : oblongOf(build);
}

/** Whether contacts turn the body. A robot's `angle` only tilts its picture. */
export const tumbles = (body: Body): boolean => body.build.kind !== 'robot';

/** Metres from the centre to the nearest side, and to the farthest corner. */
export const innerRadius = (body: Body): number => (body.build.size * body.scale) / 2;
export const outerRadius = (body: Body): number => innerRadius(body) * outlineOf(body).reach;

/** A box's or a disc's moment of inertia for each kilogram, in m². */
export function inertiaPerKilogram(body: Body): number {
  const reach = outerRadius(body);
  return (reach * reach) / (body.build.kind === 'ball' ? 2 : 3);
}

/** The way that the collider's own x points. */
const axisOf = (body: Body): Vec => (tumbles(body) ? direction(body.angle) : facingVector(0));

/** Units of work for a corner, with the clipping and overlap tests that it usually goes through. */
const CORNER_UNITS = 8;

/** In level coordinates, counter-clockwise. */
export function cornersOf(body: Body): Vec[] {
  const { position } = body;
  const across = times(axisOf(body), innerRadius(body));
  const corners: Vec[] = [];
  for (const { x, y } of outlineOf(body).corners) {
    corners.push(vec(position.x + across.x * x - across.y * y, position.y + across.y * x + across.x * y));
  }
  spend(CORNER_UNITS * corners.length);
  return corners;
}

/** How far a body reaches from its centre along a unit vector. */
export function extentAlong(body: Body, axis: Vec): number {
  const across = axisOf(body);
  const x = dot(across, axis);
  const y = cross(across, axis);
  let extent = 0;
  for (const corner of outlineOf(body).corners) extent = Math.max(extent, corner.x * x + corner.y * y);
  return extent * innerRadius(body);
}
