// The station's buildings on the snow, and what lies in the ice below them.

import { vec } from '@throughline/sim';
import { type Canvas2D, clipped, disc, fill, polygon, roundRect, stroke } from '../../art/canvas.ts';
import { type Drawing, drawing } from '../../art/drawing.ts';
import { at, box, line, oval, panorama, shape, standing, upward } from '../shared/painting.ts';
import { randomFrom, steps } from '../shared/random.ts';
import { strata } from '../shared/strata.ts';
import { mammoth, whale } from './creatures.ts';

const [ORANGE, BURNT, STEEL, WHITE, SHADOW] = ['#ff7d33', '#cf5426', '#2c3550', '#f6fbff', '#b4d0ee'];
const IN_ICE = '#21447e';

export const LAYERS = strata(36, 1.1, 3, [
  [2.4, '#153262'],
  [0.12, '#1d4478'],
  [1.5],
  [2.2, '#0f2048'],
  [0.5],
  [0.1, '#1b3d74'],
  [1.3, '#143666'],
  [0.4, '#173e70'],
  [1.8],
  [1.7, '#132254'],
]);

export const SNOW = panorama(8, 3.2, 5, (ctx, random) => {
  box(ctx, 4, 0.8, 8, 1.6, upward(ctx, 0, 1.6, '#2a78b800', '#2a78b870', '#48a8dc'));
  for (const x of steps(0, 7.6, 0.4)) shape(ctx, `M${x} 1.4l.22 ${-random(0.2, 0.9)}L${x + 0.4} 1.4Z`, '#6cc0e84c');
  for (const [colour, y] of [
    [SHADOW, 1.46],
    [WHITE, 1.58],
  ] as const) {
    for (const x of steps(0, 7, 1)) oval(ctx, x, y, random(0.65, 0.9), random(0.14, 0.24), colour);
  }
  box(ctx, 4, 1.68, 8.1, 0.24, WHITE);
});

const PANES = [-1, -0.35, 0.3, 0.95];

/** A cabin on stilts, 3.4 wide and 2 high. */
export function hut(ctx: Canvas2D): void {
  line(ctx, 'M-1.2 0V.6M1.2 0V.6M-1.2 0L-.5 .6M1.2 0L.5 .6M.9 1.6V2.05', STEEL, 0.09);
  shape(ctx, 'M-1.4 .5L-1.7 .85V1.35L-1.35 1.7H1.35L1.7 1.35V.85L1.4 .5Z', ORANGE);
  shape(ctx, 'M-1.4 .5L-1.7 .85H1.7L1.4 .5Z', BURNT);
  for (const x of PANES) fill(ctx, roundRect(x, 1.18, 0.44, 0.38, 0.12), STEEL);
  shape(ctx, 'M-1.58 1.5Q-1.45 1.9 -.9 1.87H1Q1.45 1.88 1.55 1.52Q1.2 1.66 .6 1.6T-.5 1.62T-1.58 1.5Z', WHITE);
}

export function hutLights(ctx: Canvas2D): void {
  for (const x of PANES) fill(ctx, roundRect(x, 1.18, 0.36, 0.3, 0.08), '#ffd88a');
  shape(ctx, 'M-1.4 .5L-1.7 .85V1.35L-1.5 1.55H1.5L1.7 1.35V.85L1.4 .5Z', '#ff8a3040');
}

export const HUT = standing(3.6, 2.2, 0, hut);
export const HUT_LIGHTS = standing(3.6, 2.2, 0, hutLights);

export const RADOME_LIGHT = standing(2.4, 2.8, 0, (ctx) => oval(ctx, 0, 2.72, 0.07, 0.07, '#ff7a5a'));

export const RADOME = standing(2.4, 2.8, 0, (ctx) => {
  shape(ctx, 'M-.95 0L-.7 .9H.7L.95 0Z', ORANGE);
  shape(ctx, 'M.4 0L.3 .9H.7L.95 0Z', BURNT);
  oval(ctx, 0, 1.65, 1.05, 1.05, SHADOW);
  clipped(ctx, disc(0, 1.65, 1.05), () => {
    oval(ctx, -0.25, 1.85, 1.05, 1.05, WHITE);
    for (const row of steps(0, 3)) {
      for (const column of steps(-2, 2)) {
        const [x, y] = [0.6 * (column + (row % 2) / 2), 0.65 + 0.52 * row];
        stroke(ctx, polygon([vec(x - 0.3, y), vec(x + 0.3, y), vec(x, y + 0.52)]), '#9dbbe0', 0.02);
      }
    }
  });
});

export const MAST = standing(2.4, 4, 0, (ctx) => {
  line(ctx, 'M-1.1 0L0 3L1.1 0', `${STEEL}90`, 0.02);
  for (const band of steps(0, 5)) box(ctx, 0, 0.3 + 0.6 * band, 0.11, 0.6, band % 2 ? ORANGE : STEEL);
  line(ctx, 'M0 3.5V3.9M-.45 3.45H.45M-.45 3.3V3.6M.45 3.3V3.6M-.3 3H.3', STEEL, 0.04);
});

export const FLAGS = standing(2, 1.5, 0, (ctx) => {
  for (const [x, height] of [
    [-0.3, 1.1],
    [0.5, 1.4],
  ] as const) {
    line(ctx, `M${x} 0V${height}`, STEEL, 0.035);
    shape(ctx, `M${x} ${height}q-.3 -.02 -.6 -.22q.3 0 .6 -.14Z`, ORANGE);
  }
});

export const PENGUINS = standing(1.6, 1.2, 0, (ctx) => {
  for (const [x, size] of [
    [-0.45, 0.9],
    [0.05, 0.55],
    [0.45, 0.8],
  ] as const) {
    at(ctx, x, 0.24, 0, size, () => {
      shape(ctx, 'M-.3 0Q-.24 .5 -.12 .72Q-.1 .95 .06 .92L.3 .8L.13 .74Q.3 .3 .14 0Z', '#1d2338');
      shape(ctx, 'M-.04 .03Q-.1 .4 .08 .7Q.26 .3 .12 .03Z', WHITE);
      oval(ctx, 0.03, 0.72, 0.04, 0.06, '#ffb04a');
    });
  }
});

const bubbles = (seed: number): Drawing =>
  drawing(1.6, 2.4, (ctx) => {
    const random = randomFrom(seed);
    for (const step of steps(1, 6)) oval(ctx, random(-0.3, 0.3), 0.34 * step - 1.3, 0.07 * step, 0.022 * step, IN_ICE);
  });

const CRACK = drawing(3, 3.4, (ctx) => {
  shape(ctx, 'M-.9 1.6L-.2 .5L-.35 -.2L.6 -1.6L-.2 -.15L-.05 .5ZM-.15 .45L.7 .1L1.4 -.5L.72 .2Z', '#1c3e78');
});

export const FROZEN_THINGS: readonly Drawing[] = [
  ...[bubbles(1), bubbles(2), bubbles(3), CRACK, CRACK],
  drawing(4.2, 3, (ctx) => at(ctx, 0, 0, -0.15, 0.9, () => mammoth(ctx, IN_ICE))),
  drawing(5.4, 2.4, (ctx) => at(ctx, 0, 0, 0.2, 0.9, () => whale(ctx, IN_ICE))),
];
