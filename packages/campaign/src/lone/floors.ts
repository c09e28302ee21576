// Names the stretch of floor that a body is on. A robot can walk about one freely, so the search treats it as one place.

import {
  addTimes,
  type Body,
  boxAround,
  castRay,
  dot,
  type Element,
  type ElementType,
  type Face,
  facesNear,
  facingVector,
  kindOf,
  type Level,
  MAX_SEATS,
  sub,
  toVec,
  type Vec,
} from '@throughline/sim';
import { radiusOf, rightOf, upOf } from '../view.ts';

/** Metres at most in one stretch: about two seconds of running. */
const LONGEST_STRETCH = 16;

/** These divide a floor, as does a body that has a joint, if they are within this many metres above it. */
const DIVIDERS: readonly ElementType[] = ['door', 'fizzler', 'veil'];
const DIVIDER_HEIGHT = 3;

/** Metres past a plate's edge at which a body's centre can be while it presses the plate. */
const OVERHANG = 0.3;

/** In radii: how far below its centre a body's floor may be, even on a slope, and how far to each side, at an edge. */
const [FLOOR_DEPTH, FEET] = [1.6, [0, -0.7, 0.7]];

export const squareOf = ({ x, y }: Vec, side: number): string => `${Math.floor(x / side)},${Math.floor(y / side)}`;

/** The tiles' face that a point would fall on, within `reach` metres. */
export function faceBelow({ grid, faces }: Level, from: Vec, down: Vec, reach: number): Face | undefined {
  const hit = castRay(grid, [], { from, direction: down, reach }, () => true);
  if (hit === null) return undefined;
  const near = facesNear(faces, boxAround(hit.point, hit.point, 1e-3));
  return near.find(({ facing }) => dot(facingVector(facing), hit.normal) > 0.99);
}

/** The tiles' face that a body rests on. There is none on a platform, a bridge or another body. */
export function faceUnder(level: Level, body: Body): Face | undefined {
  const [radius, down] = [radiusOf(body), facingVector(body.down)];
  for (const foot of FEET) {
    const face = faceBelow(level, addTimes(body.position, rightOf(body), foot * radius), down, FLOOR_DEPTH * radius);
    if (face) return face;
  }
  return undefined;
}

export class Floors {
  private readonly level: Level;
  /** Metres along each face, by its id. */
  private readonly dividers = new Map<number, readonly number[]>();

  constructor(level: Level) {
    this.level = level;
  }

  /** The stretch of a face that a point is over. A plate or a socket is a stretch of its own. */
  stretchOf(face: Face, point: Vec): string {
    const along = dot(sub(point, face.from), face.tangent);
    const side = this.dividersOf(face).filter((divider) => divider < along).length;
    const plate = this.level.wallSpans.findIndex(
      ([span], index) =>
        span?.face === face.id && span.from - OVERHANG < along && along < span.to + OVERHANG && this.isSwitch(index),
    );
    if (plate >= 0) return `p${plate}`;
    return `f${face.id}.${side}.${Math.max(0, Math.floor(Math.min(along, face.length - 1) / LONGEST_STRETCH))}`;
  }

  /** Where a body rests: a stretch of floor, or else a part of the level about as high as a jump. */
  under(body: Body): string {
    const face = faceUnder(this.level, body);
    if (face) return this.stretchOf(face, body.position);
    return `o${Math.floor(dot(body.position, rightOf(body)) / 4)},${Math.floor(dot(body.position, upOf(body)) / 1.5)}`;
  }

  private isSwitch(index: number): boolean {
    return kindOf(this.level.file.elements[index] as Element).signal !== undefined;
  }

  private dividersOf(face: Face): readonly number[] {
    const known = this.dividers.get(face.id);
    if (known) return known;
    const { file, joints } = this.level;
    const found = file.elements.flatMap((element, index) => {
      const isHung = joints.some(({ anchors }) => anchors.some(({ body }) => body === MAX_SEATS + index));
      if (!('at' in element && (isHung || DIVIDERS.includes(element.type)))) return [];
      const offset = sub(toVec(element.at), face.from);
      const [along, height] = [dot(offset, face.tangent), dot(offset, facingVector(face.facing))];
      const size = element.type === 'veil' ? element.height : 'length' in element ? element.length : 0;
      return along > 0 && along < face.length && height > 0 && height <= Math.max(DIVIDER_HEIGHT, size / 2)
        ? along
        : [];
    });
    this.dividers.set(face.id, found);
    return found;
  }
}
