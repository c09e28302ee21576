// What an element can say about the light that it gives, and the shadow that it casts.

import { addTimes, leftOf, sub, unit, type Vec } from '@throughline/sim';

interface Shining {
  /** As 0xRRGGBB. */
  readonly tint: number;
  /** Its brightness at the source, from 0 to 1. */
  readonly power: number;
  /** Metres after which it has faded away. */
  readonly reach: number;
}

/** Light from one place. A `lamp` casts every shadow, and goes through portals. Only walls and doors stop a `glow`. */
export interface PointLight extends Shining {
  readonly kind: 'lamp' | 'glow';
  readonly at: Vec;
  /** A unit vector, for a light that shines mostly one way. */
  readonly aim?: Vec;
}

/** Light all along a line, such as a beam. Nothing stops it, so its reach should be short. */
export interface StripLight extends Shining {
  readonly kind: 'strip';
  readonly from: Vec;
  readonly to: Vec;
}

export type Light = PointLight | StripLight;

/** The corners of something that stops light, counter-clockwise. */
export type Silhouette = readonly Vec[];

/** The rectangle round a line. */
export function slab(from: Vec, to: Vec, thickness: number): Silhouette {
  const [left, half] = [leftOf(unit(sub(to, from))), thickness / 2];
  return [addTimes(from, left, -half), addTimes(to, left, -half), addTimes(to, left, half), addTimes(from, left, half)];
}

/** Metres. Light along a line stays within the walls that are a tile thick beside it. */
const STRIP_REACH = 1.5;

/** The light along some lines. */
export function stripsAlong(lines: readonly { from: Vec; to: Vec }[], tint: number, power: number): StripLight[] {
  return lines.map(({ from, to }) => ({ kind: 'strip', from, to, tint, power, reach: STRIP_REACH }));
}
