// The works round the foundry, as far as the eye can see.

import type { Canvas2D } from '../../art/canvas.ts';
import { type Drawing, drawing } from '../../art/drawing.ts';
import { at, box, line, oval, panorama, ridge, rolling, shape, standing, upward } from '../shared/painting.ts';
import { type Random, steps } from '../shared/random.ts';
import type { DistantLayer } from '../shared/theme.ts';
import { gear } from './hall.ts';

const [SOOT, BURIED] = ['#33282d', '#251d21'];
const WIDTH = 40;

function stack(ctx: Canvas2D, x: number, height: number, width: number, colour: string): void {
  shape(ctx, `M${x - 0.7 * width} -1L${x - width / 2} ${height}h${width}L${x + 0.7 * width} -1Z`, colour);
  box(ctx, x, height - 0.1, 1.3 * width, 0.12, colour);
}

function smoke(ctx: Canvas2D, x: number, y: number, reach: number, colour: string, random: Random): void {
  for (const share of steps(0, 1, 0.07)) {
    const radius = reach * (0.05 + 0.13 * share) * random(0.8, 1.2);
    ctx.globalAlpha = 0.34 * (1.05 - share);
    oval(ctx, x + reach * share ** 1.6, y + 0.45 * reach * share ** 0.8, 1.3 * radius, radius, colour);
  }
  ctx.globalAlpha = 1;
}

const sheds = (x: number, y: number, count: number): string => `M${x} -1V${y}${'l1 .55v-.55'.repeat(count)}V-1Z`;

export const chimney = (height: number): Drawing =>
  standing(4.8, height + 1.5, height, (ctx, random) => {
    smoke(ctx, 0, height, 1.9, '#d8c6bd', random);
    stack(ctx, 0, height, 0.55, '#5a3a34');
    box(ctx, -0.16, height / 2 - 0.1, 0.1, height - 0.2, '#7d5143');
    for (const y of steps(0.7, height - 0.3, 0.8)) box(ctx, 0, y, 0.72 - (0.14 * y) / height, 0.07, SOOT);
  });

export const SAWTOOTH = standing(4.2, 1.4, 0, (ctx) => {
  shape(ctx, sheds(-2, 0.75, 4), '#46333a');
  for (const x of steps(-2, 1)) {
    line(ctx, `M${x} .75l1 .55`, '#80605a', 0.06);
    box(ctx, x + 0.55, 0.5, 0.55, 0.24, '#ffb45e');
  }
});

export const WATER_TOWER = standing(1.8, 3, 0, (ctx) => {
  line(ctx, 'M-.7 0L-.5 1.5L.7 0L.5 1.5L-.7 0M-.6 .75H.6', SOOT, 0.07);
  box(ctx, 0, 2, 1.4, 1, '#6b4439');
  box(ctx, -0.42, 2, 0.2, 1, '#875a47');
  shape(ctx, 'M-.82 2.48L0 2.92L.82 2.48ZM-.78 1.45h1.56v.1h-1.56ZM-.7 1.95h1.4v.05h-1.4Z', SOOT);
});

export const PARAPET = panorama(4, 1.4, 0, (ctx) => {
  box(ctx, 2, 0.3, 4, 0.6, upward(ctx, 0, 0.6, '#33282d00', SOOT));
  for (const x of steps(0.25, 4, 0.5)) box(ctx, x, 0.48, 0.2, 0.16, '#46333a');
  box(ctx, 2, 0.64, 4.1, 0.18, '#5a4142');
  box(ctx, 2, 0.73, 4.1, 0.05, '#94705f');
  line(
    ctx,
    `M0 1.15H4${steps(0.5, 4)
      .map((x) => `M${x} .75v.4`)
      .join('')}`,
    SOOT,
    0.035,
  );
});

export const BURIED_THINGS: readonly Drawing[] = [
  drawing(1.8, 1.8, (ctx) => gear(ctx, 0.7, BURIED)),
  drawing(3.2, 1.6, (ctx) => {
    line(ctx, 'M-1.4 .5H0Q.4 .5 .4 .1T.8 -.4H1.4', BURIED, 0.24);
    for (const [x, y] of [
      [-1.4, 0.5],
      [-0.4, 0.5],
      [1.4, -0.4],
    ] as const)
      box(ctx, x, y, 0.14, 0.42, '#2b2226');
  }),
  ...[0, 0.45].map((shift) =>
    drawing(2.4, 1, (ctx) => {
      for (const [x, y] of [
        [-0.7, 0.3],
        [0.1, 0.3],
        [-0.3, 0],
        [0.5, 0],
        [shift, -0.3],
      ] as const)
        box(ctx, x, y, 0.72, 0.24, '#221a1e');
    }),
  ),
];

const TIPS = panorama(WIDTH, 10, 3, (ctx, random) => {
  const haze = upward(ctx, 2, 7, '#e3b08c', '#b08f94');
  for (const x of [3, 11.5, 13, 24, 33]) {
    const height = random(5.6, 7.2);
    smoke(ctx, x, height, 4, '#e9d9d0', random);
    stack(ctx, x, height, 0.3, '#b08f94');
  }
  for (const x of [7, 18, 20.6, 29])
    shape(ctx, `M${x - 1.4} 2Q${x - 0.5} 4.4 ${x - 0.8} 5.7h1.6Q${x + 0.5} 4.4 ${x + 1.4} 2Z`, haze);
  ridge(ctx, WIDTH, rolling(WIDTH, 3.8, 1, random), haze, 2);
});

const FURNACES = panorama(WIDTH, 7, 5, (ctx, random) => {
  const [iron, glow] = ['#96727a', upward(ctx, 0.5, 3.6, '#e59a68', '#96727a')];
  for (const x of [2, 15, 28]) {
    at(ctx, x, 0, 0, random(0.9, 1.1), () => {
      shape(
        ctx,
        'M0 0V3.4L.4 4.4V5.2H1V4.4L1.4 3.4V0ZM2 0V4a.45 .45 0 0 0 .9 0V0ZM3.1 0V4a.45 .45 0 0 0 .9 0V0Z',
        glow,
      );
      line(ctx, 'M.7 5.2V5.6H1.4L2.4 4.4M.4 5L-2.4 2.4M-.7 4V2', iron, 0.14);
      line(ctx, 'M7 2V5.2M5.6 4.9H9.8L7 5.7L5.6 4.9M9.3 4.9V4', iron, 0.09);
    });
  }
  for (const x of steps(0, WIDTH - 4, 4)) shape(ctx, sheds(x, random(2, 2.9), 4), glow);
  ridge(ctx, WIDTH, () => 1.9, glow, 1);
});

/** The near sheds, or only their lit windows. */
const yard = (isLit: boolean): Drawing =>
  panorama(WIDTH, 4, 7, (ctx, random) => {
    for (const x of steps(0, WIDTH - 5, 5)) {
      const [height, flue] = [random(0.9, 1.9), random(2.6, 3.7)];
      const lit = steps(0.4, 4.6, 0.42).filter(() => random() < 0.6);
      if (isLit) for (const along of lit) box(ctx, x + along, height - 0.35, 0.2, 0.26, '#ffc46b');
      else {
        shape(ctx, sheds(x, height, 5), '#75555a');
        stack(ctx, x + 1.5, flue, 0.28, '#75555a');
      }
    }
    if (!isLit) ridge(ctx, WIDTH, () => 0.8, '#75555a', 1);
  });

export const DISTANCE: readonly DistantLayer[] = [
  { drawing: TIPS, depth: 0.88 },
  { drawing: FURNACES, depth: 0.72 },
  { drawing: yard(false), depth: 0.5 },
  { drawing: yard(true), depth: 0.5, glows: true },
];
