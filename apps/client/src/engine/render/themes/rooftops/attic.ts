// Under the roofs: faded wallpaper between old timbers, and what people put away up here.

import { type Vec, vec } from '@throughline/sim';
import { type Canvas2D, clipped, disc, fill, polygon, roundRect, stroke } from '../../art/canvas.ts';
import { type Drawing, drawing, pattern } from '../../art/drawing.ts';
import { arch, at, box, bricks, hanging, line, oval, shape, standing } from '../shared/painting.ts';
import { pick, steps } from '../shared/random.ts';
import type { Feature, Theme } from '../shared/theme.ts';

const [TIMBER, GRAIN, PAINT, PAINT_DARK, SASH] = ['#74505a', '#8f6668', '#3f7f7c', '#2f6366', '#b49c94'];
const CLOTHS = ['#e9d8c4', '#d9737f', '#6fb0ae', '#e0b36a', '#9d8fd0'];

const WALLPAPER = pattern(10, 7, (ctx) => {
  for (const x of steps(-5, 5, 1.25)) {
    box(ctx, x, 0, 0.55, 8, '#ffe2d018');
    for (const y of steps(-3.5, 3.5, 1))
      at(ctx, x + 0.625, y, 0, 1, () => shape(ctx, 'M0 .17Q.16 0 0 -.17Q-.16 0 0 .17Z', '#ffe2d030'));
  }
  // Posts only: a level beam would look like a ledge.
  for (const x of [-5, 5]) {
    box(ctx, x + 0.1, 0, 0.6, 8, '#40203018');
    box(ctx, x, 0, 0.42, 8, '#7c5e68');
    box(ctx, x - 0.15, 0, 0.07, 8, GRAIN);
  }
});

const WAINSCOT = pattern(5, 1.1, (ctx) => {
  box(ctx, 0, -0.05, 6, 1.1, PAINT);
  for (const x of steps(-2.5, 2.5, 5 / 14)) box(ctx, x, -0.05, 0.035, 1.1, PAINT_DARK);
  box(ctx, 0, -0.48, 6, 0.25, PAINT_DARK);
  box(ctx, 0, 0.48, 6, 0.13, '#62a39a');
});

function glazed(opening: Vec[], width: number, height: number, bars: string, trim: Drawing['paint']): Feature {
  const frame = drawing(width, height, (ctx) => {
    const outline = polygon(opening);
    clipped(ctx, outline, () => line(ctx, bars, SASH, 0.07));
    stroke(ctx, outline, TIMBER, 0.36);
    stroke(ctx, outline, SASH, 0.14);
    trim(ctx);
  });
  return { drawing: frame, opening };
}

function geraniums(ctx: Canvas2D, y: number): void {
  for (const x of steps(-0.8, 0.8, 0.32)) {
    oval(ctx, x, y + 0.22, 0.22, 0.17, '#3f8060');
    oval(ctx, x + 0.05, y + 0.38 + 0.06 * Math.sin(9 * x), 0.08, 0.08, '#e0506a');
  }
  shape(ctx, `M-1.05 ${y + 0.15}h2.1l-.1 -.3h-1.9Z`, '#a85a48');
}

/** A pointed window between open shutters. */
function dormer(height: number): Feature {
  const [top, eaves] = [height / 2, height / 2 - 0.75];
  const opening = [vec(-1.15, -top), vec(1.15, -top), vec(1.15, eaves), vec(0, top), vec(-1.15, eaves)];
  return glazed(opening, 4.1, height + 0.5, `M0 -9V9M-2 ${eaves}H2`, (ctx) => {
    for (const x of [-1.68, 1.68]) {
      box(ctx, x, -0.375, 0.66, height - 0.7, PAINT);
      for (const y of steps(0.2 - top, eaves - 0.1, 0.2)) box(ctx, x, y, 0.46, 0.06, PAINT_DARK);
    }
    geraniums(ctx, -top - 0.05);
  });
}

const curtained = (height: number, cloth: string): Feature =>
  glazed(arch(3, height), 4.1, height + 0.6, `M-.5 -9V9M.5 -9V9M-2 ${height / 2 - 1.5}H2`, (ctx) => {
    const top = height / 2 + 0.15;
    for (const way of [-1, 1]) {
      const [wall, tie] = [1.9 * way, -0.35 * top];
      shape(
        ctx,
        `M${wall} ${top}H${0.7 * way}Q${0.9 * way} 0 ${1.65 * way} ${tie}L${1.4 * way} ${-top}H${wall}Z`,
        cloth,
      );
      line(
        ctx,
        `M${1.35 * way} ${top}Q${1.4 * way} 0 ${1.78 * way} ${tie}L${1.68 * way} ${0.1 - top}`,
        '#20102030',
        0.07,
      );
      box(ctx, 1.77 * way, tie, 0.32, 0.1, '#e0b36a');
    }
    line(ctx, `M-1.97 ${top}H1.97`, TIMBER, 0.1);
  });

/** The back of a tower's clock, with the city showing through its face. */
const CLOCK = glazed(arch(3.7, 3.7), 4.1, 4.1, '', (ctx) => {
  stroke(ctx, disc(0, 0, 1.25), SASH, 0.05);
  for (const hour of steps(1, 12))
    at(ctx, 0, 0, (hour * Math.PI) / 6, 1, () => box(ctx, 0, 1.53, hour % 3 ? 0.07 : 0.18, 0.5, SASH));
  line(ctx, 'M.6 .45L0 0L-.95 .65', SASH, 0.11);
});

const oculus = (size: number): Feature =>
  glazed(arch(size, size), size + 0.4, size + 0.4, 'M0 -2V2M-2 0H2', () => undefined);

const pictures = (scale: number): Feature => ({
  drawing: drawing(3 * scale, 2.2 * scale, (ctx) => {
    at(ctx, -0.55 * scale, 0.2 * scale, 0.07, scale, () => {
      box(ctx, 0, 0, 1.6, 1.15, '#b08a58');
      box(ctx, 0, 0, 1.36, 0.91, '#8fa5ac');
      shape(ctx, 'M-.68 -.455V-.15H.68V-.455ZM0 -.08V.35L.3 -.08Z', '#55788c');
    });
    at(ctx, 0.9 * scale, -0.3 * scale, -0.05, scale, () => {
      oval(ctx, 0, 0, 0.45, 0.6, '#b08a58');
      oval(ctx, 0, 0, 0.35, 0.5, '#c4a79c');
      cat(ctx, 0, -0.36, TIMBER);
    });
  }),
});

/** Where the paper has come away from the brick, a bicycle hangs. */
const barePatch = (height: number): Feature => ({
  drawing: drawing(4, height, (ctx) => {
    const edge = steps(0, 6.2, 0.35).map((angle) => {
      const reach = 0.8 + 0.15 * Math.sin(37 * angle);
      return vec(2 * reach * Math.cos(angle), (height / 2) * reach * Math.sin(angle));
    });
    stroke(ctx, polygon(edge), '#a8909a', 0.14);
    fill(ctx, polygon(edge), '#907680');
    clipped(ctx, polygon(edge), () =>
      bricks(ctx, { width: 4, height }, vec(0.5, 0.25), 0.04, ['#8a646e', '#926c72', '#82606e']),
    );
    for (const x of [-0.72, 0.72]) stroke(ctx, disc(x, -0.25, 0.45), TIMBER, 0.06);
    line(ctx, 'M-.72 -.25L-.3 .35H.5L-.1 -.25ZM-.1 -.25L-.36 .5m-.14 0h.3M.72 -.25L.43 .6h.25', PAINT_DARK, 0.06);
  }),
});

export function cat(ctx: Canvas2D, x: number, y: number, colour: string): void {
  const body = 'M-.2 0Q-.25 .3 -.1 .42Q-.18 .5 -.14 .72L-.04 .63H.04L.14 .72Q.18 .5 .1 .42Q.25 .3 .2 0Z';
  at(ctx, x, y, 0, 1, () => shape(ctx, body, colour));
}

export const BACK_WALL: Theme['backWall'] = {
  pattern: WALLPAPER,
  dado: WAINSCOT,
  bay: 5,
  features: [
    ...[oculus(1), oculus(1.9), pictures(0.7), pictures(1.3)],
    ...[2, 2.9, 3.8].map(dormer),
    ...[curtained(3.1, '#6a70a8'), curtained(4, '#9c7c58'), CLOCK],
    ...[3, 4.2].map(barePatch),
  ],
};

/** Clothes on a line from x = -`half` to `half`, with its ends at y = 0. */
export function washing(ctx: Canvas2D, half: number, seed: number): void {
  const cuts = [
    'M-.2 0L-.38 -.18L-.28 -.28L-.2 -.2V-.62H.2V-.2L.28 -.28L.38 -.18L.2 0Z',
    'M-.2 0L-.25 -.8H-.05L0 -.25L.05 -.8H.25L.2 0Z',
    'M-.2 0V-.35H0V-.26H-.09V0ZM.08 0V-.35H.28V-.26H.19V0Z',
    'M-.12 0V-.22L-.32 -.75H.32L.12 -.22V0Z',
  ];
  line(ctx, `M${-half} 0Q0 -.8 ${half} 0`, '#5a4858', 0.03);
  for (const [index, x] of steps(0.6 - half, half - 0.5, 0.72).entries()) {
    const [cut, cloth] = [pick(cuts, ((index + seed) % 4) / 4), pick(CLOTHS, ((2 * index + seed) % 5) / 5)];
    at(ctx, x, -0.4 * (1 - (x / half) ** 2), 0.2 * (x / half), 1, () => shape(ctx, cut, cloth));
  }
}

export const LAUNDRY = hanging(3.6, 1.3, 0, (ctx) => washing(ctx, 1.7, 0));

export const BUNTING = hanging(4, 0.9, 0, (ctx) => {
  line(ctx, 'M-1.9 0Q0 -.9 1.9 0', '#5a4858', 0.03);
  for (const [index, x] of steps(-1.5, 1.5, 0.43).entries()) {
    const cloth = pick(CLOTHS, (index % 5) / 5);
    at(ctx, x, -0.45 * (1 - (x / 1.9) ** 2), 0.25 * x, 1, () => shape(ctx, 'M-.16 0H.16L0 -.38Z', cloth));
  }
});

export const DUMMY = standing(0.9, 1.7, 0, (ctx) => {
  line(ctx, 'M0 1.62V.2M-.25 0L0 .22L.25 0', '#5a3c48', 0.06);
  shape(
    ctx,
    'M-.3 1.45Q0 1.58 .3 1.45Q.28 1.2 .16 1.05Q.32 .85 .3 .65H-.3Q-.32 .85 -.16 1.05Q-.28 1.2 -.3 1.45Z',
    '#b9958a',
  );
});

export const RUGS = standing(1.2, 1.5, 0, (ctx) => {
  for (const [x, lean, length, colour] of [
    [0.35, 0.25, 1.35, '#8a4658'],
    [-0.3, -0.2, 1.05, '#55608c'],
  ] as const) {
    at(ctx, x, 0, lean, 1, () => {
      fill(ctx, roundRect(0, length / 2 - 0.05, 0.26, length, 0.08), colour);
      for (const y of [0.25, length - 0.3]) box(ctx, 0, y, 0.26, 0.08, '#b08a58');
    });
  }
});
