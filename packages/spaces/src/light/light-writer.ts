import type { Box, Transform } from '@throughline/sim';
import { Clipper } from '../clipper.ts';
import { cornersOf, type HalfPlane, type Polygon, sidesOf } from '../polygon.ts';
import { Triangles } from '../triangles.ts';
import type { Chart } from './charts.ts';

/**
 * Where each part of a vertex starts, in four-byte words. `position` is in texels, and `offset` in the light's own frame.
 * `colour` is four bytes: red, green and blue, then the share that takes the colour of each node's sun.
 */
export const LIGHT_VERTEX = { position: 0, offset: 2, falloff: 4, colour: 7, words: 8 } as const;

/** How a light fades in its own frame, where it shines along x and is gone at 1. */
export interface Falloff {
  /** How far it stretches either way along x before it begins to fade. */
  readonly stretch: number;
  /** From 0 for all round, to 1 for a cone. */
  readonly focus: number;
  /** Whether it fades only along x, and is streaked across. */
  readonly isShaft: boolean;
}

/** Clips lit polygons to each chart of the light map, into one list of triangles. */
export class LightWriter extends Triangles {
  private readonly clipper = new Clipper();
  private charts: readonly (Chart & { readonly sides: readonly HalfPlane[] })[] = [];

  constructor() {
    super(LIGHT_VERTEX.words);
  }

  begin(charts: readonly Chart[]): void {
    this.clear();
    this.charts = charts.map(({ box, toMap }) => ({ box, toMap, sides: sidesOf(cornersOf(box)) }));
  }

  /** `colour` has four shares, from 0 to 1. */
  add(outline: Polygon, toLight: Transform, falloff: Falloff, colour: readonly number[]): void {
    const { clipper } = this;
    for (const { box, toMap, sides } of this.charts) {
      clipper.takePolygon(outline);
      if (!isWithin(outline, box)) for (const side of sides) clipper.cut(side);
      const { coordinates, length } = clipper;
      if (length < 6) continue;
      let start = this.addFan(length / 2);
      const { vertices, bytes } = this;
      for (let at = 0; at < length; at += 2, start += LIGHT_VERTEX.words) {
        const x = coordinates[at] as number;
        const y = coordinates[at + 1] as number;
        vertices[start + LIGHT_VERTEX.position] = toMap.a * x + toMap.e;
        vertices[start + LIGHT_VERTEX.position + 1] = toMap.d * y + toMap.f;
        vertices[start + LIGHT_VERTEX.offset] = toLight.a * x + toLight.c * y + toLight.e;
        vertices[start + LIGHT_VERTEX.offset + 1] = toLight.b * x + toLight.d * y + toLight.f;
        vertices[start + LIGHT_VERTEX.falloff] = falloff.stretch;
        vertices[start + LIGHT_VERTEX.falloff + 1] = falloff.focus;
        vertices[start + LIGHT_VERTEX.falloff + 2] = Number(falloff.isShaft);
        for (let part = 0; part < 4; part++)
          bytes[(start + LIGHT_VERTEX.colour) * 4 + part] = 255 * (colour[part] as number);
      }
    }
  }
}

function isWithin(outline: Polygon, { left, bottom, right, top }: Box): boolean {
  for (const { x, y } of outline) if (x < left || x > right || y < bottom || y > top) return false;
  return true;
}
