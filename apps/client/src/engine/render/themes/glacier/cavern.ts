// The inside of the station: halls cut in ice that is deep enough in tone for beams and bridges to stand out.

import { type Vec, vec } from '@throughline/sim';
import { type Canvas2D, fill, polygon, stroke } from '../../art/canvas.ts';
import { type Drawing, drawing, pattern } from '../../art/drawing.ts';
import { at, box, hanging, line, oval, shape, standing, upward } from '../shared/painting.ts';
import { pick, scatter, steps } from '../shared/random.ts';
import type { Feature, Theme } from '../shared/theme.ts';
import { mammoth, whale } from './creatures.ts';

const [ORANGE, BURNT, FROST] = ['#e07a44', '#8c4434', '#c4e0f5'];
const FACETS = { across: 7, up: 3, width: 3, height: 5 };
const TINTS = ['#1c589040', '#1c589020', '#4860a82c', '#30d0d034', '#70e8e028', '#d0f4ff1c', '#1880a030'];

/** Tall facets on a shaken lattice, which wraps round both ways. */
const ICE = pattern(FACETS.across * FACETS.width, FACETS.up * FACETS.height, (ctx) => {
  const { across, up, width, height } = FACETS;
  const roll = (column: number, row: number, salt: number): number =>
    scatter((column + across) % across, (row + up) % up, salt);
  const corner = (column: number, row: number): Vec =>
    vec(
      (column - across / 2 + 0.8 * roll(column, row, 1)) * width,
      (row - up / 2 + 0.7 * roll(column, row, 2)) * height,
    );
  for (const column of steps(-2, across)) {
    for (const row of steps(-2, up)) {
      const [a, b] = [corner(column, row), corner(column + 1, row)];
      const [c, d] = [corner(column + 1, row + 1), corner(column, row + 1)];
      const halves =
        roll(column, row, 3) < 0.5
          ? [
              [a, b, c],
              [a, c, d],
            ]
          : [
              [a, b, d],
              [b, c, d],
            ];
      for (const [half, corners] of halves.entries()) {
        const tint = pick(TINTS, roll(column, row, 4 + half));
        fill(ctx, polygon(corners), upward(ctx, a.y, d.y, `${tint.slice(0, 7)}10`, tint, tint));
      }
    }
  }
});

const LINING = pattern(4, 1.2, (ctx) => {
  box(ctx, 0, -0.25, 5, 1.1, '#6c7480');
  for (const x of steps(-2, 2, 0.25)) box(ctx, x, -0.25, 0.07, 1.1, '#606874');
  box(ctx, 0, 0.28, 5, 0.16, '#909aa4');
  box(ctx, 0, 0.17, 5, 0.06, '#4c5460');
});

function icicle(ctx: Canvas2D, x: number, half: number, length: number): void {
  shape(ctx, `M${x - half} 0L${x} ${-length}L${x + half} 0Z`, '#8fbce4');
  shape(ctx, `M${x - half} 0L${x} ${-length}V0Z`, FROST);
}

/** A window with cut corners, in a thick orange frame. */
function lookout(width: number, height: number, hasBars: boolean): Feature {
  const [x, y] = [width / 2 - 0.25, height / 2 - 0.45];
  const cut = (hasBars ? 0.35 : 0.58) * Math.min(x, y);
  const half = [vec(x - cut, -y), vec(x, cut - y), vec(x, y - cut), vec(x - cut, y)];
  const opening = [...half, ...half.map((corner) => vec(-corner.x, -corner.y))];
  const frame = drawing(width, height, (ctx) => {
    at(ctx, 0, -y - 0.1, 0, 1, () => {
      for (const share of [-0.8, -0.55, -0.3, 0.4, 0.7])
        icicle(ctx, share * (x - cut), 0.07, 0.28 + 0.06 * Math.sin(9 * share));
    });
    if (hasBars) line(ctx, `M${-0.4 * x} ${-y}V${y}M${0.4 * x} ${-y}V${y}`, '#39456c', 0.08);
    stroke(ctx, polygon(opening), '#39456c', 0.42);
    at(ctx, 0, 0.03, 0, 1.025, () => stroke(ctx, polygon(opening), ORANGE, 0.15));
    for (const corner of opening) oval(ctx, 1.025 * corner.x, 1.025 * corner.y + 0.03, 0.045, 0.045, BURNT);
    shape(
      ctx,
      `M${cut - x - 0.25} ${y + 0.1}Q${cut - x} ${y + 0.45} 0 ${y + 0.36}T${x - cut + 0.2} ${y + 0.16}Z`,
      FROST,
    );
  });
  return { drawing: frame, opening };
}

/** A crack through to the open air, with facets that step back to it. */
const CREVASSE = ((): Feature => {
  const opening = [
    vec(-0.5, -2),
    vec(0.7, -1.8),
    vec(1.35, -0.3),
    vec(1, 1.2),
    vec(0.1, 2),
    vec(-1.1, 0.9),
    vec(-1.4, -0.9),
  ];
  const frame = drawing(4.2, 5, (ctx) => {
    for (const [index, from] of opening.entries()) {
      const to = opening[(index + 1) % opening.length] as Vec;
      for (const [inner, outer, shades] of [
        [1, 1.45, ['#b4e4f480', '#8fcce880', '#4478c070']],
        [0.97, 1.2, ['#a0dcf0', '#66b0dc', '#3f74bc']],
      ] as const) {
        const spread = ({ x, y }: Vec, by: number): Vec => vec(x * by, y * (0.5 + by / 2));
        const facet = [spread(from, inner), spread(from, outer), spread(to, outer), spread(to, inner)];
        fill(ctx, polygon(facet), pick(shades, (from.y + to.y + 4) / 8));
      }
    }
  });
  return { drawing: frame, opening };
})();

/** Something that the ice caught long ago, seen dimly through it. */
const frozen = (height: number, scale: number, paint: (ctx: Canvas2D, colour: string) => void): Feature => ({
  drawing: drawing(4.4, height, (ctx) => at(ctx, 0, 0, 0.12, scale, () => paint(ctx, '#18306c58'))),
});

export const BACK_WALL: Theme['backWall'] = {
  pattern: ICE,
  dado: LINING,
  bay: 7,
  features: [
    ...[lookout(4.4, 4.6, true), lookout(4, 4.4, false), CREVASSE, frozen(4.3, 1, mammoth)],
    ...[lookout(4.4, 3.2, true), lookout(2.7, 3.1, false), frozen(3, 0.72, whale)],
    ...[lookout(3.2, 2.2, true), frozen(1.8, 0.7, whale)],
  ],
};

export const icicles = (length: number, seed: number): Drawing =>
  hanging(2.2, length, seed, (ctx, random) => {
    for (const x of steps(-0.9, 0.9, 0.225))
      icicle(ctx, x, 0.13, length * random(0.35, 1) * (1 - Math.abs(x)) ** 1.2 + 0.02);
  });

export const crystals = (height: number): Drawing =>
  standing(1.5 * height, height, 0, (ctx) => {
    for (const [lean, size] of [
      [0.75, 0.6],
      [-0.8, 0.5],
      [-0.35, 0.78],
      [0.12, 1],
    ] as const) {
      at(ctx, -0.2 * lean * height, -0.05, lean, size * height, () => {
        shape(ctx, 'M-.1 0L-.15 .75L0 1L.15 .75L.1 0Z', '#6f9bd8');
        shape(ctx, 'M-.1 0L-.15 .75L0 1L.02 .7L0 0Z', '#a9cdf0');
      });
    }
  });

export const SKIS = standing(1.2, 1.7, 0, (ctx) => {
  line(ctx, 'M-.25 0L.12 1.4Q.16 1.55 .27 1.6', '#d9784a', 0.09);
  line(ctx, 'M.2 0L-.12 1.4Q-.16 1.55 -.27 1.6', BURNT, 0.09);
  shape(ctx, 'M-.58 0Q-.2 .3 0 .24Q.3 .26 .58 0Z', '#a9c4e6');
});
