// The library's roofs, and the flooded vaults under them.

import type { Canvas2D } from '../../art/canvas.ts';
import { type Drawing, drawing, pattern } from '../../art/drawing.ts';
import { at, box, line, oval, panorama, shape, standing, upward } from '../shared/painting.ts';
import { randomFrom, steps } from '../shared/random.ts';

/** The colours of a building: its stone in light and shade, and its copper in light and shade. */
export type Tones = readonly [stone: string, shade: string, copper: string, copperShade: string];

export const NEAR: Tones = ['#ecdfc6', '#8c948c', '#58bca0', '#338c7c'];

const SUNKEN = '#18485c';

/** The path of a round-headed opening that stands on `y`. */
export const doorway = (x: number, y: number, width: number, height: number): string =>
  `M${x - width / 2} ${y}v${height - width / 2}a${width / 2} ${width / 2} 0 0 0 ${width} 0V${y}Z`;

/** The openings in the drum of a `rotunda`. */
export const DRUM_WINDOWS = [-0.76, -0.4, 0, 0.4, 0.76]
  .map((x) => doorway(x, 0.25, 0.26 - 0.14 * Math.abs(x), 0.7))
  .join('');

/** A ribbed dome on a drum: 2 wide and 3 high, with walls that go on below the origin. */
export function rotunda(ctx: Canvas2D, [stone, shade, copper, copperShade]: Tones): void {
  box(ctx, 0, 0.1, 2, 2.2, stone);
  shape(ctx, DRUM_WINDOWS, shade);
  box(ctx, 0, 2.35, 0.3, 0.4, stone);
  shape(ctx, 'M-.96 1.2C-.96 2.6 .96 2.6 .96 1.2ZM-.22 2.52Q-.05 2.7 0 3Q.05 2.7 .22 2.52Z', copper);
  shape(ctx, 'M0 2.25Q.5 2 .5 1.2H.96Q.9 2.2 0 2.25Z', copperShade);
  line(ctx, 'M0 2.22V1.2M0 2.22Q-.55 2 -.55 1.2', copperShade, 0.035);
  for (const y of [0.1, 1.17]) box(ctx, 0, y, 2.2, 0.13, stone);
}

export const CUPOLA = standing(2.6, 3.4, 0, (ctx) => at(ctx, 0, 0, 0, 1.1, () => rotunda(ctx, NEAR)));
export const CUPOLA_LIGHT = standing(2.6, 3.4, 0, (ctx) =>
  at(ctx, 0, 0, 0, 1.1, () => shape(ctx, DRUM_WINDOWS, '#ffd488')),
);

export const RUIN = standing(2.8, 2.7, 0, (ctx) => {
  for (const [x, height] of [
    [-0.9, 1.9],
    [-0.05, 1.9],
    [0.85, 1],
  ] as const) {
    shape(ctx, `M${x - 0.17} 0V${height}l.12 .14l.22 -.2V0Z`, NEAR[0]);
    box(ctx, x + 0.12, height / 2 - 0.04, 0.1, height - 0.08, '#bcbca8');
    box(ctx, x, 0.2, 0.48, 0.14, NEAR[0]);
  }
  shape(ctx, 'M-1.2 1.82H.3L.42 2.1L.2 2.3L.26 2.62L-1.32 2.16L-1.2 2.05Z', NEAR[0]);
  line(ctx, 'M-1.18 2.06H.34', '#bcbca8', 0.06);
  line(ctx, 'M-.6 2.3q-.2 -.5 0 -1M-.4 2.3q.1 -.3 0 -.6', '#42866a', 0.1);
});

export const HERON = standing(1.2, 1.6, 0, (ctx) => {
  line(ctx, 'M-.05 0V.65M0 .65L.14 .42L-.05 .36', '#4a5054', 0.03);
  shape(ctx, 'M-.45 .55Q-.2 1.05 .16 .98Q.3 .6 -.45 .55Z', '#e4ecec');
  line(ctx, 'M.1 .88Q.34 1 .14 1.2Q.04 1.42 .24 1.42', '#e4ecec', 0.09);
  shape(ctx, 'M.25 1.46L.56 1.37L.25 1.37Z', '#e0b060');
});

export const CORNICE = panorama(4, 2.8, 2, (ctx, random) => {
  box(ctx, 2, 0.6, 4.2, 1.2, upward(ctx, 0, 1.2, '#1c607000', '#1c6070'));
  for (const x of steps(0.25, 4, 0.5)) box(ctx, x, 1.02, 0.2, 0.2, '#98a898');
  box(ctx, 2, 0.86, 4.2, 0.12, '#6c948c');
  box(ctx, 2, 1.23, 4.2, 0.28, '#dcd4bc');
  box(ctx, 2, 1.42, 4.2, 0.14, NEAR[2]);
  for (const x of [0.8, 0.95])
    shape(ctx, `M${x - 0.15} 1.3q.12 -.3 .15 ${-random(0.5, 1.1)}Q${x} 1 ${x + 0.17} 1.3Z`, '#2f7660');
});

/** Storey under storey of arches, seen through deep water. */
export const VAULTS = pattern(12, 6, (ctx) => {
  box(ctx, 0, 0, 13, 7, '#0e384a');
  for (const x of [-4, 0, 4]) shape(ctx, doorway(x, -3, 3, 4.9), upward(ctx, -3, 2, '#0e384a', '#08283a'));
  for (const x of steps(-6, 6, 4)) box(ctx, x, 0.3, 1.2, 0.2, '#124052');
});

const shoal = (seed: number, colour: string): Drawing =>
  drawing(4, 2, (ctx) => {
    const random = randomFrom(seed);
    for (const x of steps(-1.5, 1.5, 0.42))
      at(ctx, x, random(-0.8, 0.8) * Math.cos(0.7 * x), 0.1, random(0.6, 1), () => fish(ctx, colour));
  });

export const fish = (ctx: Canvas2D, colour: string): void =>
  shape(ctx, 'M.32 0Q.05 .2 -.2 .02L-.36 .12V-.12L-.2 -.02Q.05 -.2 .32 0Z', colour);

export const SUNKEN_THINGS: readonly Drawing[] = [
  shoal(1, '#205c70'),
  shoal(2, '#1c5266'),
  shoal(3, '#54545c'),
  drawing(3.4, 2, (ctx) => {
    shape(
      ctx,
      'M1.3 0Q1 .3 .6 .3Q.3 .8 -.4 .95Q-.1 .4 -.5 .08L-1.65 .1L-.5 -.06Q-.1 -.4 -.4 -.95Q.3 -.8 .6 -.3Q1 -.3 1.3 0Z',
      SUNKEN,
    );
  }),
  drawing(2, 2.2, (ctx) => {
    at(ctx, 0, -0.6, 0.35, 1, () => shape(ctx, 'M0 -.1L-.75 .1L-.65 .4Q-.2 .5 0 .15Q.2 .5 .65 .4L.75 .1Z', SUNKEN));
    for (const y of [0.1, 0.5, 0.9]) oval(ctx, 0.2 * Math.sin(6 * y), y, 0.05 + 0.06 * y, 0.05 + 0.06 * y, SUNKEN);
  }),
];
