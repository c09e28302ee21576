// The stars and the instruments that are seen both indoors and out.

import { vec } from '@throughline/sim';
import { type Canvas2D, disc, fill, polygon, stroke } from '../../art/canvas.ts';
import { at, box, line, oval, shape } from '../shared/painting.ts';
import { steps } from '../shared/random.ts';

export const BRASS = '#dcb474';

/** `waist` is the share of the radius at which its points meet. */
export const star = (x: number, y: number, radius: number, points: number, waist = 0.3): Path2D =>
  polygon(
    steps(1, 2 * points).map((index) => {
      const [angle, reach] = [(Math.PI * index) / points, index % 2 ? waist * radius : radius];
      return vec(x + reach * Math.sin(angle), y + reach * Math.cos(angle));
    }),
  );

export const crescent = (ctx: Canvas2D, colour: string): void =>
  shape(ctx, 'M.5 .87A1 1 0 1 1 .5 -.87A.88 .88 0 1 0 .5 .87Z', colour);

/** Each is the stars along one line, as x and y in turn, within 1.5 of the origin. */
export const CONSTELLATIONS = {
  kite: [-1.4, -0.9, -0.8, -0.8, -0.3, -0.2, 0, 0.7, 1.1, 0.9, 0.9, -0.1, -0.3, -0.2],
  crown: [-1.2, 0.6, -0.8, -0.5, -0.1, 0.1, 0.5, -0.6, 1.3, 0.4],
  hook: [-1.2, 0.9, -0.5, 0.5, -0.2, -0.4, 0.5, -0.9, 1.1, -0.4, 0.8, 0.2],
};

export function constellation(ctx: Canvas2D, places: readonly number[], colour: string, lineColour: string): void {
  line(ctx, `M${places.join(' ')}`, lineColour, 0.025);
  for (const index of steps(0, places.length - 1, 2)) {
    fill(ctx, star(places[index] as number, places[index + 1] as number, index % 3 ? 0.12 : 0.2, 4), colour);
  }
}

/** Rings round a sun, of radius 1 about the origin. */
export function armillary(ctx: Canvas2D, colour: string, shade: string): void {
  for (const [angle, narrow, paint] of [
    [1.2, 0.45, shade],
    [-0.4, 0.3, shade],
    [0.35, 0.25, colour],
  ] as const) {
    const ring = new Path2D();
    ring.ellipse(0, 0, 1, narrow, angle, 0, 2 * Math.PI);
    stroke(ctx, ring, paint, 0.07);
  }
  stroke(ctx, disc(0, 0, 1), colour, 0.09);
  line(ctx, 'M-.48 -1.2L.48 1.2', colour, 0.05);
  fill(ctx, star(0, 0, 0.3, 8, 0.65), colour);
}

export const DOME_LIGHTS = [-0.6, 0, 0.6].map((x) => `M${x - 0.11} .25v.3q0 .12 .11 .2q.11 -.08 .11 -.2v-.3Z`).join('');

/** A dome with its telescope out: 2 wide and 2.7 high, with walls that go on below the origin. */
export function dome(ctx: Canvas2D, stone: string, shade: string, tiles: string, brass: string): void {
  at(ctx, 0, 1.15, 0.8, 1, () => {
    shape(ctx, 'M0 -.1L1.75 -.17V.17L0 .1Z', brass);
    box(ctx, 1.75, 0, 0.2, 0.44, brass);
    box(ctx, 1.6, 0, 0.06, 0.35, tiles);
  });
  oval(ctx, 0, 1, 1, 1.05, tiles);
  shape(ctx, 'M.1 2.04Q.55 1.8 .55 1H.82Q.8 1.7 .36 1.98Z', brass);
  line(ctx, 'M-.75 1.3Q-.65 1.7 -.3 1.85', '#ffffff50', 0.09);
  box(ctx, 0, 0.2, 2, 1.6, stone);
  box(ctx, 0.86, 0.2, 0.28, 1.6, shade);
  box(ctx, 0, 1, 2.2, 0.13, brass);
  shape(ctx, DOME_LIGHTS, tiles);
}
