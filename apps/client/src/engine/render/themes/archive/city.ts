// The flooded city round the library.

import { type Canvas2D, clipped, roundRect } from '../../art/canvas.ts';
import type { Drawing } from '../../art/drawing.ts';
import { at, box, line, oval, panorama, shape, upward } from '../shared/painting.ts';
import { type Random, steps } from '../shared/random.ts';
import type { DistantLayer } from '../shared/theme.ts';
import { DRUM_WINDOWS, doorway, fish, NEAR, rotunda, type Tones } from './roofs.ts';

const WIDTH = 44;

/** Metres up each layer at which it meets the water. */
const WATERLINE = { far: 4.7, middle: 4.1, near: 3.6 };

const FAR: Tones = ['#bcd8d8', '#a4c8cc', '#9ccfc8', '#90c4c2'];
const MIDDLE: Tones = ['#ecc8b4', '#a8908e', '#70bca8', '#54a098'];

function belfry(ctx: Canvas2D, [stone, shade, copper]: Tones): void {
  box(ctx, 0, 1, 0.7, 4, stone);
  box(ctx, 0, 2.25, 0.86, 0.1, stone);
  shape(ctx, doorway(-0.15, 2.4, 0.16, 0.45) + doorway(0.15, 2.4, 0.16, 0.45) + doorway(0, 1, 0.12, 0.6), shade);
  shape(ctx, 'M-.44 3L0 4.1L.44 3Z', copper);
}

function temple(ctx: Canvas2D, [stone, shade, copper]: Tones): void {
  for (const x of steps(-1.25, 1.25, 0.5)) box(ctx, x, 0.1, 0.22, 2.2, stone);
  shape(ctx, 'M-1.5 1.1H1.5V1.4L0 2L-1.5 1.4Z', stone);
  shape(ctx, 'M-1 1.42H1L0 1.8Z', shade);
  line(ctx, 'M-1.6 1.4L0 2.04L1.6 1.4', copper, 0.1);
}

function aqueduct(ctx: Canvas2D, [stone]: Tones): void {
  for (const x of steps(-2, 1)) shape(ctx, `M${x - 0.01} -1V1.3h1.02V-1h-.15V.6a.36 .36 0 0 1 -.72 0V-1Z`, stone);
  shape(ctx, 'M2 -1V1.3h.3l.12 -.3Q2.14 .9 2.14 .6V-1Z', stone);
}

/** The landmark: a colossus, up to its nose in the sea, that is still keeping its book dry. */
function colossus(ctx: Canvas2D, [stone, shade, copper, copperShade]: Tones): void {
  shape(ctx, 'M1.3 -1L1.55 1.4Q1.3 2.2 1.45 2.9L1.15 3.5H2.3L2 2.9Q2.4 2 2.35 1.3L2.4 -1Z', copper);
  shape(ctx, 'M2 -1Q2.15 1.6 1.82 2.9L2 3.5H2.3L2 2.9Q2.4 2 2.35 1.3L2.4 -1Z', copperShade);
  shape(ctx, 'M1.7 3.4L.3 3.85L.5 4.45Q1.3 4.55 1.7 3.95Q2.1 4.55 2.9 4.45L3.1 3.85Z', stone);
  line(ctx, 'M1.7 3.5V3.95M.45 4.05Q1.2 4.05 1.65 3.6M2.95 4.05Q2.2 4.05 1.75 3.6', shade, 0.035);
  line(ctx, 'M.22 3.83L1.7 3.38L3.18 3.83', '#b05c50', 0.15);
  for (const x of [1.3, 1.58, 1.86, 2.14]) line(ctx, `M${x} 3.3v.3`, copper, 0.2);
  at(ctx, -0.6, 0.75, 0.1, 1, () => {
    oval(ctx, 0, 0.35, 1.35, 1.4, copperShade);
    for (const angle of steps(0, 3.2, 0.4))
      oval(ctx, 1.25 * Math.cos(angle), 0.4 + 1.25 * Math.sin(angle), 0.3, 0.3, copperShade);
    shape(ctx, 'M-.95 -1.2V.5Q-.3 .8 .1 1.3Q.5 .8 1.05 .55V-1.2Z', copper);
    line(ctx, 'M-.7 .45Q-.3 .62 -.05 .35L-.14 -.3H.28M.85 .45Q.5 .62 .25 .4', copperShade, 0.07);
    for (const x of [-0.42, 0.58]) {
      oval(ctx, x, 0.18, 0.22, 0.11, stone);
      oval(ctx, x + 0.08, 0.22, 0.08, 0.08, copperShade);
    }
  });
}

type Building = readonly [paint: (ctx: Canvas2D, tones: Tones) => void, x: number, scale: number, lean: number];

/** Paints each building above the water, and with `isMirrored` its reflection instead. */
function stand(ctx: Canvas2D, buildings: readonly Building[], y: number, tones: Tones, isMirrored = false): void {
  at(ctx, 0, y, 0, 1, () => {
    if (isMirrored) ctx.scale(1, -0.55);
    clipped(ctx, roundRect(WIDTH / 2, 5, 2 * WIDTH, 10), () => {
      for (const [paint, x, scale, lean] of buildings) at(ctx, x, 0, lean, scale, () => paint(ctx, tones));
    });
  });
}

function ripples(ctx: Canvas2D, top: number, colour: string, random: Random): void {
  for (const x of steps(0, WIDTH, 0.7)) oval(ctx, x, top - random(0, 1.1), random(0.3, 1), 0.025, colour);
}

const quarter = (buildings: readonly Building[], y: number, tones: Tones): Drawing =>
  panorama(WIDTH, 10, y, (ctx, random) => {
    ctx.globalAlpha = 0.22;
    stand(ctx, buildings, y, tones, true);
    ctx.globalAlpha = 1;
    stand(ctx, buildings, y, tones);
    ripples(ctx, y, '#c8f4e880', random);
  });

const SEA = panorama(WIDTH, WATERLINE.far + 0.1, 1, (ctx, random) => {
  box(
    ctx,
    WIDTH / 2,
    WATERLINE.far / 2 - 0.5,
    WIDTH + 1,
    WATERLINE.far + 1,
    upward(ctx, 0, WATERLINE.far, '#14687c', '#1f8c98', '#38b0b0', '#98dcd4'),
  );
  for (const x of steps(1, WIDTH - 1, 1.1))
    at(ctx, x, random(0.6, 2.8), 0, random(0.6, 1.1), () => fish(ctx, Math.sin(x) > 0.4 ? '#f0b090' : '#14647880'));
});

const FAR_QUARTER: readonly Building[] = [
  [rotunda, 3, 0.7, 0],
  [belfry, 5, 0.7, 0],
  [aqueduct, 9, 0.7, 0],
  [rotunda, 15, 1.3, 0],
  [temple, 17.5, 0.7, 0],
  [belfry, 22, 0.9, 0.08],
  [rotunda, 26, 0.6, 0],
  [aqueduct, 30, 0.6, 0],
  [rotunda, 35, 1, -0.06],
  [belfry, 37, 0.7, 0],
  [temple, 41, 0.6, 0],
];

const MIDDLE_QUARTER: readonly Building[] = [
  [belfry, 2, 1.1, -0.1],
  [rotunda, 4.5, 1, 0.05],
  [aqueduct, 13, 1, -0.04],
  [rotunda, 21, 1.6, 0.07],
  [temple, 24, 1, 0.07],
  [belfry, 32, 1, 0.14],
  [rotunda, 39, 0.9, -0.1],
];

const NEAR_QUARTER: readonly Building[] = [
  [colossus, 9, 1.08, 0],
  [temple, 21, 1.1, -0.14],
  [rotunda, 33, 0.9, 0.16],
];

const WINDOW_LIGHTS = panorama(WIDTH, 10, 0, (ctx) => {
  const lit = MIDDLE_QUARTER.filter(([paint]) => paint === rotunda).map(
    ([, ...place]): Building => [() => shape(ctx, DRUM_WINDOWS, '#ffd488'), ...place],
  );
  stand(ctx, lit, WATERLINE.middle, MIDDLE);
  ctx.globalAlpha = 0.3;
  stand(ctx, lit, WATERLINE.middle, MIDDLE, true);
});

export const DISTANCE: readonly DistantLayer[] = [
  { drawing: SEA, depth: 0.9, drift: 0.12 },
  { drawing: quarter(FAR_QUARTER, WATERLINE.far, FAR), depth: 0.9 },
  { drawing: quarter(MIDDLE_QUARTER, WATERLINE.middle, MIDDLE), depth: 0.78 },
  { drawing: WINDOW_LIGHTS, depth: 0.78, glows: true },
  { drawing: quarter(NEAR_QUARTER, WATERLINE.near, NEAR), depth: 0.64 },
];
