// The inside of the observatory: one great chart of the sky, inlaid in lapis.

import { type Vec, vec } from '@throughline/sim';
import { type Canvas2D, disc, fill, polygon, stroke } from '../../art/canvas.ts';
import { type Drawing, drawing, pattern, repeated } from '../../art/drawing.ts';
import { arch, at, box, hanging, line, oval, shape, standing } from '../shared/painting.ts';
import { randomFrom, steps } from '../shared/random.ts';
import type { Feature, Theme } from '../shared/theme.ts';
import { armillary, BRASS, CONSTELLATIONS, constellation, crescent, star } from './instruments.ts';

const [STONE, STONE_SHADE, LAPIS, INLAY] = ['#e0c4a8', '#b8987c', '#4450a4', '#e8c484'];
const WALL = { width: 16, height: 8 };

/** The orbits are faint and curved, so that nobody takes one for a wire. */
const SKY_CHART = pattern(WALL.width, WALL.height, (ctx) => {
  const random = randomFrom(6);
  for (const [x, y] of [
    [0, 0],
    [-8, -4],
    [8, -4],
    [-8, 4],
    [8, 4],
  ] as const) {
    for (const radius of [3.9, 2.9, 1.7]) fill(ctx, disc(x, y, radius), x ? '#2030902a' : '#a0d8f018');
    for (const radius of [3.9, 3.65]) stroke(ctx, disc(x, y, radius), '#f8d08070', 0.035);
    for (const angle of steps(0, 6.2, Math.PI / 24))
      at(ctx, x, y, angle, 1, () => box(ctx, 3.78, 0, 0.25, 0.03, '#f8d08070'));
  }
  for (const _ of steps(1, 70))
    fill(ctx, star(random(-7.8, 7.8), random(-3.8, 3.8), random(0.05, 0.13), 4), '#ffdc90c0');
  for (const x of [-8, 0, 8]) {
    box(ctx, x + 0.12, 0, 0.8, 9, '#28206030');
    box(ctx, x, 0, 0.8, 9, '#b8a4b4');
    box(ctx, x + 0.28, 0, 0.24, 9, '#9c8cb0');
    box(ctx, x - 0.2, 0, 0.14, 9, '#ccb8b8');
    for (const y of [-2, 2]) {
      box(ctx, x, y, 0.84, 0.44, '#5860b0');
      fill(ctx, star(x, y, 0.17, 8, 0.55), INLAY);
    }
  }
});

const ARCADE = pattern(4, 1.1, (ctx) => {
  box(ctx, 0, 0, 5, 1.1, '#8880a8');
  fill(ctx, repeated('M.14 -.6V-.02Q.14 .18 .5 .38Q.86 .18 .86 -.02V-.6Z', 1), '#5058a8');
  for (const x of steps(-1.5, 1.5)) fill(ctx, star(x, -0.1, 0.11, 4, 0.4), '#b8a48c');
});

/** The outline of a window that comes to a point, centred on the origin. */
function lancet(width: number, height: number): Vec[] {
  const side = (way: number): Vec[] =>
    steps(0, 0.875, 0.125).map((share) =>
      vec((way * width * (1 - share ** 2.6)) / 2, height / 2 - 0.7 * width * (1 - share)),
    );
  return [
    ...side(1),
    vec(0, height / 2),
    ...side(-1).reverse(),
    vec(-width / 2, -height / 2),
    vec(width / 2, -height / 2),
  ];
}

function pointedWindow(height: number): Feature {
  const width = Math.min(2.4, 0.8 * height);
  return {
    opening: lancet(width, height),
    drawing: drawing(width + 0.6, height + 0.65, (ctx) => {
      stroke(ctx, polygon(lancet(width + 0.26, height + 0.3)), STONE, 0.3);
      stroke(ctx, polygon(lancet(width, height)), LAPIS, 0.1);
      line(ctx, `M0 ${height / 2}v-.4`, BRASS, 0.03);
      fill(ctx, star(0, height / 2 - 0.5, 0.16, 4, 0.4), BRASS);
    }),
  };
}

/** A round window, ringed with stars. */
const oculus = (radius: number): Feature => ({
  opening: arch(2 * radius - 0.7, 2 * radius - 0.7),
  drawing: drawing(2 * radius + 0.1, 2 * radius + 0.1, (ctx) => {
    stroke(ctx, disc(0, 0, radius - 0.2), STONE, 0.44);
    stroke(ctx, disc(0, 0, radius - 0.2), LAPIS, 0.28);
    for (const angle of steps(0, 6.2, Math.PI / 6))
      at(ctx, 0, 0, angle, 1, () => fill(ctx, star(0, radius - 0.2, 0.11, 4, 0.4), INLAY));
  }),
});

/** An inlay, drawn within 1.5 of the origin and scaled to `side`. */
const mural = (side: number, paint: Drawing['paint']): Feature => ({
  drawing: drawing(side, side, (ctx) => at(ctx, 0, 0, 0, side / 3, () => paint(ctx))),
});

function whale(ctx: Canvas2D): void {
  const body =
    'M1.4 0Q1.35 .65 .5 .6Q-.3 .5 -.7 .1Q-.95 .15 -.95 .45Q-.65 .65 -.7 .95L-1.05 .7L-1.45 .85Q-1.4 .55 -1.2 .42Q-1.2 -.5 0 -.55L-.15 -.95Q.3 -.85 .45 -.55Q1.4 -.55 1.4 0Z';
  shape(ctx, body, LAPIS);
  line(ctx, `${body}M1.38 -.1Q1 -.3 .7 -.15`, '#e8c48490', 0.03);
  constellation(ctx, [-1.07, 0.55, -0.8, -0.12, -0.1, -0.25, 0.3, 0.3, 0.9, 0.12], INLAY, '#e8c48480');
}

function hare(ctx: Canvas2D): void {
  const body =
    'M1.35 .25Q1.2 .6 .9 .62Q.7 1.2 .2 1.3Q.3 .9 .65 .62Q.2 .9 -.05 .85Q.2 .55 .55 .42Q-.3 .55 -.75 .05Q-1.1 .2 -1 -.15L-.85 -.3L-1.45 -.85Q-.6 -.8 -.2 -.35L.5 -.3L1.25 -.7Q1.15 -.35 .8 -.15L.9 .1Q1.25 .05 1.35 .25Z';
  shape(ctx, body, LAPIS);
  line(ctx, body, '#e8c48490', 0.03);
  constellation(ctx, [-1, -0.62, -0.45, -0.05, 0.1, 0.18, 0.55, -0.08, 0.98, 0.38], INLAY, '#e8c48480');
}

function orrery(ctx: Canvas2D): void {
  oval(ctx, 0, 0, 1.42, 1.42, LAPIS);
  stroke(ctx, disc(0, 0, 1.42), INLAY, 0.07);
  for (const [index, colour] of ['#d89c98', '#88c0c0', '#e0d0c0'].entries()) {
    const radius = 0.58 + 0.29 * index;
    stroke(ctx, disc(0, 0, radius), '#e8c48480', 0.025);
    at(ctx, 0, 0, 0.7 + 2.3 * index, 1, () => oval(ctx, radius, 0, 0.11, 0.11, colour));
  }
  fill(ctx, star(0, 0, 0.38, 12, 0.68), INLAY);
}

const chart = (places: readonly number[]): Feature => mural(2, (ctx) => constellation(ctx, places, INLAY, '#e8c48480'));

export const BACK_WALL: Theme['backWall'] = {
  pattern: SKY_CHART,
  dado: ARCADE,
  bay: 4,
  features: [
    ...[1.8, 2.8, 3.8, 4.8].map(pointedWindow),
    ...[1.2, 1.5].map(oculus),
    ...Object.values(CONSTELLATIONS).map(chart),
    mural(2.2, whale),
    mural(2.2, hare),
    mural(3, whale),
    mural(3, hare),
    ...[whale, orrery, hare].map((paint, index) => ({
      drawing: { ...mural(3, paint).drawing, height: 4.2 + 0.5 * index },
    })),
    mural(2.9, (ctx) => at(ctx, 0, 0, 0, 1.1, () => armillary(ctx, INLAY, STONE_SHADE))),
  ],
};

export const mobile = (length: number): Drawing =>
  hanging(1.2, length + 0.3, 0, (ctx) => {
    line(ctx, `M-.3 0V${-0.55 * length}M.25 0V${0.2 - length}`, '#e8c48490', 0.02);
    fill(ctx, star(-0.3, -0.55 * length, 0.17, 4, 0.4), INLAY);
    at(ctx, 0.25, -length, 0.4, 0.22, () => crescent(ctx, INLAY));
  });

/** Rolled charts in an urn. */
export const CHARTS = standing(1, 1.2, 0, (ctx) => {
  line(ctx, 'M-.05 .5L-.25 1M.02 .5V1.1M.08 .5L.28 .92', '#d8c8c0', 0.11);
  shape(ctx, 'M-.18 0Q-.45 .35 -.18 .55L-.25 .66H.25L.18 .55Q.45 .35 .18 0Z', '#3c7c8c');
  line(ctx, 'M-.28 .33H.28', INLAY, 0.05);
});
