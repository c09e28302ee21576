// The ice cap round the station, and the aurora over it.

import { type Canvas2D, clipped, fill } from '../../art/canvas.ts';
import { type Drawing, pattern } from '../../art/drawing.ts';
import { at, box, line, oval, panorama, ridge, rolling, shape, upward } from '../shared/painting.ts';
import { type Random, randomFrom, steps } from '../shared/random.ts';
import type { DistantLayer } from '../shared/theme.ts';
import { hut, hutLights } from './station.ts';

const WIDTH = 48;

/** Metres across each ray of the aurora. */
const RAY = 0.16;

/** A curtain of upright rays, each brightest at its foot. `colours` go from the foot up. */
const aurora = (seed: number, colours: readonly string[]): Drawing =>
  pattern(WIDTH, 9, (ctx) => {
    const random = randomFrom(seed);
    const [footAt, strengthAt] = [rolling(WIDTH, -2.6, 1.7, random), rolling(WIDTH, 0.62, 0.55, random)];
    const [reachAt, ray] = [rolling(WIDTH / 6, 4.4, 0.9, random), upward(ctx, 0, 1, ...colours)];
    for (const x of steps(-WIDTH / 2 - 1, WIDTH / 2 + 1, RAY)) {
      ctx.save();
      ctx.transform(1, 0, 0, reachAt(x), x, footAt(x));
      ctx.globalAlpha = 0.4 * Math.max(0, strengthAt(x));
      box(ctx, 0, 0.5, 3 * RAY, 1, ray);
      ctx.restore();
    }
  });

/** A mountain with its lit face to the left of a crooked ridge. */
function peak(ctx: Canvas2D, height: number, [lit, shade, haze]: readonly string[], random: Random): void {
  const half = 0.85 * height;
  const flank = (way: number): string[] =>
    steps(1, 5).map((step) => `${way * half * (step / 5 + random(-0.07, 0.07))} ${height * (1 - (step / 5) ** 0.9)}`);
  const outline = new Path2D(`M${flank(-1).reverse().join('L')}L0 ${height}L${flank(1).join('L')}Z`);
  fill(ctx, outline, upward(ctx, 1.5, 0.8 * height, haze as string, lit as string));
  clipped(ctx, outline, () => {
    const paint = upward(ctx, 1.5, 0.8 * height, haze as string, shade as string);
    const spine = steps(1, 6).map(
      (step) => `${(step % 2 ? -0.3 : 0.4) * random(0.4, 1.4) + 0.1 * step} ${height * (1 - step / 6)}`,
    );
    shape(ctx, `M0 ${height}L${spine.join('L')}H${2 * half}V${height}Z`, paint);
    for (const share of [0.25, 0.42])
      shape(ctx, `M${-0.7 * share * half} ${height * (1 - share)}l-.35 -1.3l.6 .55Z`, paint);
  });
}

const range = (
  seed: number,
  tones: readonly [string, string, string],
  peaks: readonly (readonly [number, number])[],
): Drawing =>
  panorama(WIDTH, 8.4, seed, (ctx, random) => {
    for (const [x, height] of peaks) at(ctx, x, 0, 0, 1, () => peak(ctx, height, tones, random));
    ridge(ctx, WIDTH, () => 1.5, tones[2], 1);
  });

const FAR_RANGE = range(
  3,
  ['#cfe0f8', '#8aa8e0', '#a8c6ee'],
  steps(2, WIDTH, 6).map((x) => [x, 5 + 0.8 * Math.sin(x)]),
);

const NEAR_RANGE = range(
  8,
  ['#f4f9ff', '#4c6cb8', '#86aee2'],
  [
    [4, 5.6],
    [9, 7.6],
    [27, 5.4],
    [35, 6.2],
    [40, 5.2],
  ],
);

/** The landmark: a three-master that the ice has held for a century. */
function ship(ctx: Canvas2D, isLit: boolean): void {
  const masts = [
    [-1.2, 3.2],
    [0.1, 3.9],
    [1.3, 3.4],
  ] as const;
  if (isLit) {
    for (const x of steps(-1.7, 1.1, 0.4)) oval(ctx, x, 0.62, 0.07, 0.07, '#ffd27a');
    for (const [x, height] of masts) oval(ctx, x, height, 0.08, 0.08, '#ffd27a');
    return;
  }
  line(ctx, 'M-2.2 1.2L-1.2 3.2L.1 3.9L1.3 3.4L3.3 1.6M1.3 2.6L2.6 1.3', '#4a5580', 0.03);
  for (const [x, height] of masts) {
    line(ctx, `M${x} .8V${height}`, '#3d4670', 0.09);
    line(ctx, `M${x - 0.4} .9L${x} ${0.7 * height}L${x + 0.4} .9`, '#4a5580', 0.025);
    for (const share of [0.5, 0.68, 0.85]) {
      const half = 0.95 - 0.7 * share;
      shape(ctx, `M${x - half} ${share * height}q${half} -.42 ${2 * half} 0Z`, '#f0d8c0');
      line(ctx, `M${x - half} ${share * height}h${2 * half}`, '#3d4670', 0.05);
    }
  }
  shape(ctx, 'M-2.3 1.25H-1.5V1Q.6 .8 2.1 1.15L3.3 1.62L2.15 1Q2 .1 1.4 -.5H-1.8Q-2.25 .3 -2.3 1.25Z', '#3d4670');
  line(ctx, 'M-2.15 .85Q.4 .65 2 .92', '#e8763c', 0.1);
}

/** The ice shelf with the ship and an outpost, or only their lights. */
const shelf = (isLit: boolean): Drawing =>
  panorama(WIDTH, 7.4, 6, (ctx, random) => {
    const heightAt = (x: number): number => 2.2 + 0.7 * Math.cos((2 * Math.PI * (x - 19)) / WIDTH) ** 3;
    at(ctx, 19, 2.85, 0.13, 1.05, () => ship(ctx, isLit));
    for (const x of [2, 4.2, 32, 34, 43]) {
      at(ctx, x, heightAt(x) - 0.05, 0, 0.45, () => (isLit ? hutLights : hut)(ctx));
    }
    if (isLit) return;
    ridge(ctx, WIDTH, heightAt, upward(ctx, 0.8, 2.8, '#7fb0e0', '#dcecfc'));
    for (const x of steps(0, WIDTH - 1, 1.2)) {
      at(ctx, x + random(), random(0.4, 1.7), 0, random(0.4, 1), () => {
        shape(ctx, 'M-.8 0L-.2 .6L.2 .45L.9 0Z', '#eaf5ff');
        shape(ctx, 'M0 -.08L-.2 .6L.2 .45L.9 0Z', '#7fb2e2');
      });
    }
  });

export const DISTANCE: readonly DistantLayer[] = [
  {
    drawing: aurora(4, ['#b070ff00', '#b070ffa0', '#e060d050', '#e060d000']),
    depth: 0.97,
    lift: 4.5,
    drift: -0.1,
    glows: true,
  },
  {
    drawing: aurora(1, ['#70ffc000', '#90ffc8', '#38f0a8b0', '#28d0b070', '#3898d040', '#7060e020', '#7060e000']),
    depth: 0.95,
    lift: 2.4,
    drift: 0.18,
    glows: true,
  },
  { drawing: FAR_RANGE, depth: 0.9 },
  { drawing: NEAR_RANGE, depth: 0.8 },
  { drawing: shelf(false), depth: 0.62 },
  { drawing: shelf(true), depth: 0.62, glows: true },
];
