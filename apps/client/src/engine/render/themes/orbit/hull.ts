// The outside of the station. Its plating is dark and never square, so that nobody aims a portal at it.

import { type Canvas2D, disc, fill, roundRect, stroke } from '../../art/canvas.ts';
import { type Drawing, drawing, pattern } from '../../art/drawing.ts';
import { at, box, line, oval, panorama, shape, standing, upward } from '../shared/painting.ts';
import { steps } from '../shared/random.ts';

export const CORAL = '#e2685f';
const [STRUT, SHADE, SEAM] = ['#9aa2c8', '#565d88', '#12142a'];

export const SKIN = panorama(6, 2.4, 0, (ctx) => {
  box(ctx, 3, 0.4, 6, 0.8, upward(ctx, 0, 0.8, '#343a6000', '#343a60'));
  box(ctx, 3, 1, 6.1, 0.56, upward(ctx, 0.7, 1.3, '#454c7a', '#6f78a8'));
  box(ctx, 3, 0.78, 6.1, 0.16, CORAL);
  box(ctx, 3, 1.27, 6.1, 0.06, '#b9c1e6');
  line(ctx, 'M1.3 .9l.2 .33M4.3 .9l.2 .33', '#2c3154', 0.05);
  for (const x of [2.6, 2.9, 3.2]) oval(ctx, x, 1.05, 0.06, 0.06, '#ffe2a0');
});

export const PLATING = pattern(12, 8, (ctx) => {
  shape(ctx, 'M-6.2 0H-3L-2 1H2L3 0H6.2V2.5H1L0 3.5H-4L-5 2.5H-6.2Z', '#2b305a');
  shape(ctx, 'M-4 -1.5H0L1.5 -3H-2.5Z', '#282c52');
  line(ctx, 'M-7 0H-3L-2 1H2L3 0H7M-7 2.5H-5L-4 3.5H0L1 2.5H7M-7 -1.5H0L1.5 -3H4L5.5 -1.5H7', SEAM, 0.07);
  line(ctx, 'M-2 1V3.5M4.5 0V2.5M-4 -1.5L-2.5 -3V-4.5M-2.5 4.5V3.5M2 1V-1L1 -2.5M-5 0V-1.5', SEAM, 0.05);
  for (const x of steps(-5.75, 6, 0.5)) if (Math.abs(x) < 2) oval(ctx, x, 1.25, 0.04, 0.04, '#3c4270');
  for (const x of steps(3, 4.6, 0.4)) line(ctx, `M${x} -1.2l.5 .6`, SEAM, 0.12);
});

const cabins = (count: number): Drawing =>
  drawing(0.7 * count + 0.3, 0.8, (ctx) => {
    fill(ctx, roundRect(0, 0, 0.7 * count + 0.1, 0.66, 0.33), '#363c68');
    for (const index of steps(1, count))
      oval(ctx, 0.7 * (index - (count + 1) / 2), 0, 0.17, 0.17, index === 2 ? SEAM : '#5a86a8');
  });

const TANKS = drawing(3.2, 1.6, (ctx) => {
  for (const y of [-0.38, 0.38]) {
    fill(ctx, roundRect(0, y, 3, 0.66, 0.33), upward(ctx, y - 0.33, y + 0.33, '#181b35', '#3c4270', '#2b305a'));
    for (const x of [-0.8, 0.8]) box(ctx, x, y, 0.14, 0.68, '#4a3048');
  }
});

export const FITTINGS: readonly Drawing[] = [cabins(3), cabins(5), TANKS];

function cells(ctx: Canvas2D, x: number, y: number, width: number, height: number): void {
  box(ctx, x, y, width, height, '#e0a456');
  box(
    ctx,
    x,
    y,
    width - 0.1,
    height - 0.1,
    upward(ctx, y - height / 2, y + height / 2, '#23308c', '#5670e0', '#2c3aa0'),
  );
  for (const up of steps(0.4, height - 0.2, 0.4)) box(ctx, x, y - height / 2 + up, width - 0.1, 0.03, '#a9b8f580');
  box(ctx, x, y, 0.03, height - 0.1, '#a9b8f580');
}

export const solarWing = (height: number): Drawing =>
  standing(2.8, height, 0, (ctx) => {
    line(ctx, `M0 0V${height - 0.1}M-1.1 1H1.1M-1.1 ${height - 0.2}H1.1`, STRUT, 0.1);
    shape(ctx, 'M-.45 -.2L-.15 .7H.15L.45 -.2Z', SHADE);
    for (const x of [-0.72, 0.72]) cells(ctx, x, (height + 0.8) / 2, 1.1, height - 1.4);
  });

export const DISH = standing(2.6, 2.7, 0, (ctx) => {
  shape(ctx, 'M-.4 0L-.1 1.2H.1L.4 0Z', SHADE);
  at(ctx, 0, 1.2, -0.55, 1, () => {
    line(ctx, 'M-.7 .55L0 1.25L.7 .55', STRUT, 0.04);
    shape(ctx, 'M-1.1 .55Q0 -.65 1.1 .55Z', STRUT);
    oval(ctx, 0, 0.55, 1.1, 0.17, '#cdd3ee');
    oval(ctx, 0, 1.25, 0.09, 0.09, CORAL);
  });
});

export const AERIALS = standing(1.2, 2.6, 0, (ctx) => {
  line(ctx, 'M-.2 0V2.4M-.5 1.9H.1M-.42 1.6H.02M.35 0V1.2', STRUT, 0.05);
  oval(ctx, -0.2, 2.42, 0.08, 0.08, '#ff7a70');
});

/** A garden under glass. */
export const DOME = standing(3.6, 1.9, 0, (ctx) => {
  fill(ctx, disc(0, 0.15, 1.65), '#7fe0e048');
  for (const [x, y, size] of [
    [-0.8, 0.7, 0.4],
    [0.85, 0.6, 0.35],
    [0.05, 1.05, 0.52],
  ] as const) {
    box(ctx, x, y / 2, 0.09, y, '#4a3a48');
    oval(ctx, x, y, size, 0.85 * size, '#3f9877');
    oval(ctx, x - 0.08, y + 0.1, 0.7 * size, 0.55 * size, '#74cc8e');
  }
  stroke(ctx, disc(0, 0.15, 1.65), STRUT, 0.06);
  line(ctx, 'M-.85 0Q-.85 1.5 0 1.8Q.85 1.5 .85 0M-1.4 1H1.4', '#cdd3ee90', 0.035);
  box(ctx, 0, 0.15, 3.5, 0.3, SHADE);
});
