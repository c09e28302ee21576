// The sea of cloud, the peaks that stand out of it, and what comes out over them at night.

import { type Canvas2D, clipped, fill, withStops } from '../../art/canvas.ts';
import type { Drawing } from '../../art/drawing.ts';
import { at, oval, panorama, rolling, shape, upward } from '../shared/painting.ts';
import { type Random, steps } from '../shared/random.ts';
import type { DistantLayer } from '../shared/theme.ts';
import { armillary, CONSTELLATIONS, constellation, DOME_LIGHTS, dome } from './instruments.ts';

const WIDTH = 40;

const GALAXY = panorama(WIDTH, 12, 2, (ctx, random) => {
  const middleAt = (x: number): number => 6 + 2.4 * Math.sin((2 * Math.PI * x) / WIDTH);
  for (const x of steps(0, WIDTH - 1)) {
    const colour = ['#c890ff', '#80b8ff', '#ffb0c8'][x % 3] as string;
    at(ctx, x, middleAt(x) + random(-0.7, 0.7), 0, random(1.6, 2.8), () => {
      oval(
        ctx,
        0,
        0,
        1,
        1,
        withStops(ctx.createRadialGradient(0, 0, 0, 0, 0, 1), `${colour}48`, `${colour}20`, `${colour}00`),
      );
    });
    for (const _ of steps(1, 7)) {
      const radius = random(0.015, 0.04);
      oval(ctx, x + random(), middleAt(x) + random(-1.6, 1.6) * random(0.3, 1.5), radius, radius, '#fff4f0');
    }
  }
  for (const [index, places] of Object.values(CONSTELLATIONS).entries()) {
    at(ctx, 8 + 13 * index, 3.5 + 2.2 * index, 0, 1.1, () => constellation(ctx, places, '#fff0c0', '#ffe0a080'));
  }
});

/** A bank of billows of about `size`, whose tops are near `top`. */
const clouds = (top: number, size: number, lit: string, shade: string): Drawing =>
  panorama(WIDTH, top + 1.5, top, (ctx, random) => {
    const heightAt = rolling(WIDTH, top - 0.6 * size, 0.6 * size, random);
    for (const drop of [0, 0.9 * size]) {
      const bank = new Path2D(`M-1 -1H${WIDTH + 1}V${top - 1.2 * size - drop}H-1Z`);
      for (const x of steps(0, WIDTH - 0.1, 1.25 * size)) {
        const [radius, middle, y] = [size * random(0.55, 1.2), x + random(0, 0.5 * size), heightAt(x) - drop];
        bank.moveTo(middle, y);
        bank.ellipse(middle, y, 1.4 * radius, 0.7 * radius, 0, 0, 2 * Math.PI);
      }
      fill(ctx, bank, upward(ctx, top - drop - 1.5 * size, top - drop, shade, lit));
    }
  });

/** A pinnacle of rock, flat on top at the origin. */
function pinnacle(ctx: Canvas2D, lit: string, shade: string, random: Random): void {
  const flank = (way: number): string[] =>
    steps(0, 6).map((step) => `${way * (1.05 + 0.3 * step + (step ? random(-0.2, 0.25) : 0))} ${-0.8 * step}`);
  const outline = new Path2D(`M${flank(-1).reverse().join('L')}L${flank(1).join('L')}Z`);
  fill(ctx, outline, lit);
  clipped(ctx, outline, () =>
    shape(ctx, 'M.4 0L0 -.9L.5 -1.4L-.1 -2.6L.5 -3.2L0 -5H4V0ZM-.7 -.6L-1.2 -2.4L-.7 -1.8Z', shade),
  );
}

/** Where each far pinnacle stands: its x, its height and its scale. */
const FAR_PEAKS = [
  [3, 5.6, 0.5],
  [11, 6.6, 0.6],
  [13, 5.3, 0.4],
  [21, 5.4, 0.45],
  [29, 6.9, 0.65],
  [36, 5.8, 0.4],
] as const;

const FAR_SUMMITS = panorama(WIDTH, 9, 4, (ctx, random) => {
  for (const [x, y, scale] of FAR_PEAKS) {
    at(ctx, x, y, 0, scale, () => {
      dome(ctx, '#e4dcf0', '#c8c0e4', '#98a0dc', '#e4d4c8');
      pinnacle(ctx, '#d4c8ec', '#b0b0e8', random);
    });
  }
});

/** The landmark, an armillary sphere as big as a hill, and its neighbours. Or only their lights. */
const summits = (isLit: boolean): Drawing =>
  panorama(WIDTH, 11, 7, (ctx, random) => {
    at(ctx, 12, 7.4, 0, 2.2, () =>
      isLit ? armillary(ctx, '#ffd89070', '#ffc07030') : armillary(ctx, '#c89850', '#7868b0'),
    );
    if (!isLit) {
      shape(ctx, 'M10.9 4.4L11.7 5.3h.6L13.1 4.4Z', '#f4e0d4');
      at(ctx, 12, 4.5, 0, 1.2, () => pinnacle(ctx, '#c898ac', '#8870ac', random));
    }
    for (const [x, y, scale] of [
      [15.4, 3.9, 0.6],
      [26, 5.4, 0.9],
      [28.2, 4.2, 0.55],
      [37, 4.6, 0.7],
    ] as const) {
      at(ctx, x, y, 0, scale, () => {
        if (isLit) return shape(ctx, DOME_LIGHTS, '#ffd890');
        dome(ctx, '#f4e0d4', '#c8a8bc', '#5860c0', '#e8b860');
        pinnacle(ctx, '#c898ac', '#8870ac', random);
      });
    }
  });

export const DISTANCE: readonly DistantLayer[] = [
  { drawing: GALAXY, depth: 0.97, lift: 2, drift: 0.04, glows: true },
  { drawing: FAR_SUMMITS, depth: 0.9 },
  { drawing: clouds(4.4, 0.55, '#e8d4e4', '#a8acec'), depth: 0.88, drift: 0.06 },
  { drawing: clouds(4.4, 0.55, '#c8d4ff', '#5868c8'), depth: 0.88, drift: 0.06, glows: true },
  { drawing: summits(false), depth: 0.76 },
  { drawing: summits(true), depth: 0.76, glows: true },
  { drawing: clouds(3.3, 0.9, '#c4bcf0', '#7c88dc'), depth: 0.7, drift: 0.14 },
  { drawing: clouds(3.3, 0.9, '#909cf0', '#3840a0'), depth: 0.7, drift: 0.14, glows: true },
  { drawing: clouds(1.7, 1.2, '#9ca4ec', '#5864c4'), depth: 0.55, drift: 0.26 },
];
