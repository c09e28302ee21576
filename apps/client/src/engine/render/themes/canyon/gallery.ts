// The inside of the range: galleries of bare sandstone, with the wind tunnel's ducts let into them.

import { type Vec, vec } from '@throughline/sim';
import { type Canvas2D, clipped, fill, polygon, stroke } from '../../art/canvas.ts';
import { type Drawing, drawing, pattern } from '../../art/drawing.ts';
import { at, box, hanging, line, shape } from '../shared/painting.ts';
import { pick, steps } from '../shared/random.ts';
import { strata } from '../shared/strata.ts';
import type { Feature, Theme } from '../shared/theme.ts';

const [TEAL, TURQUOISE, CREAM] = ['#24807c', '#3cb5a8', '#f7dfb8'];
const [RUST, PALE] = ['#b4482e', '#ffdca8'];

/** Broad, faint beds that swirl, unlike the narrow bands of the rock round them. */
const SANDSTONE = strata(24, 1.9, 2, [
  [2.6, `${RUST}40`],
  [2.2],
  [3, `${PALE}50`],
  [0.4, `${PALE}28`],
  [2.4],
  [1.4, `${RUST}24`],
]);

/** A band of paint, ruled in metres for the cameras that time each flight. */
const SCALE = pattern(4, 1.2, (ctx) => {
  box(ctx, 0, -0.25, 5, 1.1, '#48b8acc8');
  box(ctx, 0, -0.55, 5, 0.3, '#2a8d8760');
  box(ctx, 0, 0.33, 5, 0.08, CREAM);
  for (const x of steps(-2, 2, 0.25)) {
    const length = Number.isInteger(x) ? 0.34 : 0.15;
    box(ctx, x, 0.3 - length / 2, 0.04, length, '#b5dcc4');
  }
});

/** The mouth of a duct, let into the rock. It looks out between the upright vanes that straighten the air. */
function duct(height: number): Feature {
  const [x, y] = [1.9, height / 2 - 0.25];
  const opening = [vec(-x, -y), vec(x, -y), vec(x - 0.5, y), vec(0.5 - x, y)];
  const frame = drawing(4.4, height, (ctx) => {
    const outline = polygon(opening);
    clipped(ctx, outline, () => {
      for (const vane of steps(-1.5, 1.5, 0.6)) box(ctx, vane, 0, 0.16, height, '#a86448');
    });
    stroke(ctx, outline, '#c47850', 0.44);
    stroke(ctx, outline, '#4c948a', 0.12);
  });
  return { drawing: frame, opening };
}

/** A hole that the wind has worn through the rock, one bed at a time. */
function hollow(height: number, lean: number): Feature {
  const outline = (across: number, up: number): Vec[] =>
    steps(0, 35).map((step) => {
      const [cos, sin] = [Math.cos((step * Math.PI) / 18), Math.sin((step * Math.PI) / 18)];
      const y = Math.sign(sin) * Math.abs(sin) ** (sin < 0 ? 0.6 : 1);
      return vec(across * (cos * (0.93 - 0.1 * y) + lean * y), up * y);
    });
  const frame = drawing(4.6, height, (ctx) => {
    const hole = polygon(outline(1.6, height / 2 - 0.55).reverse());
    for (const [across, inset, shift, colour] of [
      [2.2, 0.08, -0.04, `${PALE}50`],
      [2.05, 0.22, 0.04, '#cf7c54'],
      [1.86, 0.37, 0.07, '#b55f42'],
      [1.68, 0.5, 0.02, '#8f4635'],
    ] as const) {
      const rim = polygon(outline(across, height / 2 - inset).map(({ x, y }) => vec(x, y + shift)));
      rim.addPath(hole);
      fill(ctx, rim, colour);
    }
  });
  return { drawing: frame, opening: outline(1.64, height / 2 - 0.52) };
}

function spiral(ctx: Canvas2D, radius: number, colour: string, width: number): void {
  const points = steps(0, 1, 0.02).map((share) => [Math.cos, Math.sin].map((of) => radius * share * of(17 * share)));
  line(ctx, `M${points.join('L')}`, colour, width);
}

const PECKED = '#8f3f2c70';

function bighorn(ctx: Canvas2D): void {
  const body = 'M-.42 .1H.3L.42 .36L.6 .28M-.42 .1Q-.3 -.2 -.05 -.18T.3 .1M-.4 0H.25';
  line(ctx, `${body}M-.34 -.1L-.55 -.4M.2 -.1L.45 -.34M.42 .36Q.25 .75 -.05 .48`, PECKED, 0.11);
}

/** Carvings that are older than the range. A sheep goes into one spiral, and comes out of another. */
const carvings = (height: number): Feature => ({
  drawing: drawing(4.4, height, (ctx) => {
    const rise = Math.min(0.8, height / 2 - 0.8);
    for (const way of [-1, 1]) {
      at(ctx, 1.5 * way, rise * way, 0, 1, () => spiral(ctx, 0.55, PECKED, 0.08));
    }
    at(ctx, 0, 0, 0.4 * rise, 0.95, () => bighorn(ctx));
  }),
});

export const BACK_WALL: Theme['backWall'] = {
  pattern: SANDSTONE,
  dado: SCALE,
  bay: 7,
  features: [
    ...[duct(4.2), hollow(4.8, 0.12), hollow(4.3, -0.14), hollow(4.5, -0.05), carvings(4.2)],
    ...[duct(3.1), hollow(3.2, 0.1), hollow(2.6, -0.1), carvings(1.8)],
  ],
};

export const BUNTING = hanging(4.4, 1.1, 0, (ctx) => {
  line(ctx, 'M-2.1 0Q0 -1.1 2.1 0', '#7a4634', 0.03);
  for (const index of steps(0, 7)) {
    const x = 0.48 * (index - 3.5);
    at(ctx, x, 0.55 * ((x / 2.1) ** 2 - 1), 0.25 * x, 1, () =>
      shape(ctx, 'M-.17 0H.17L.08 -.42Z', pick([TURQUOISE, CREAM, TEAL, RUST], (index % 4) / 4)),
    );
  }
});

/** Ribbons that show the draught. */
export const streamers = (seed: number): Drawing =>
  hanging(1.8, 1.3, seed, (ctx, random) => {
    for (const [index, colour] of [TEAL, CREAM, TURQUOISE].entries()) {
      at(ctx, 0.22 * index - 0.75, 0, 0, random(0.7, 1.05), () =>
        shape(ctx, 'M0 0C0 -.8 .5 -.5 1 -1.15C.6 -.4 .1 -.65 .09 0Z', colour),
      );
    }
  });
