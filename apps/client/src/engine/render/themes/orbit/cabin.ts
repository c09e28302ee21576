// The inside of the station. Its shapes have no top or bottom, since a robot may stand on any wall.

import { type Vec, vec } from '@throughline/sim';
import { type Canvas2D, clipped, fill, polygon, roundRect, stroke } from '../../art/canvas.ts';
import { type Drawing, drawing, pattern } from '../../art/drawing.ts';
import { at, box, line, oval, shape } from '../shared/painting.ts';
import { pick, randomFrom, scatter, steps } from '../shared/random.ts';
import type { Feature, Theme } from '../shared/theme.ts';
import { CORAL } from './hull.ts';

const [FRAME, FRAME_LIGHT, GASKET] = ['#5e6894', '#8f9ac4', '#454c78'];

const corners = (count: number, radius: number, x = 0, y = 0): Vec[] =>
  steps(0, count - 1)
    .map((index) => (2 * Math.PI * index) / count)
    .map((angle) => vec(x + radius * Math.cos(angle), y + radius * Math.sin(angle)));

/** Six-sided pads, and a painted stripe that wanders round the ring. */
const PADDING = pattern(15, 13, (ctx) => {
  for (const column of steps(-4, 4)) {
    for (const row of steps(-4, 4)) {
      const pad = polygon(corners(6, 1.2, 1.875 * column, (13 / 6) * (row + (column & 1) / 2)));
      const shade = scatter((column + 8) % 8, (row + 6) % 6, 3);
      fill(ctx, pad, pick(['#ffffff12', '#ffffff18', '#ffffff18', '#ffffff26'], shade));
    }
  }
  const stripe = 'M-9 -1H-5.2Q-4.4 -1 -4 -.3L-2.6 2.1Q-2.2 2.8 -1.4 2.8H1.4Q2.2 2.8 2.6 2.1L4 -.3Q4.4 -1 5.2 -1H9';
  line(ctx, stripe, '#f0dcec30', 1.5);
  line(ctx, stripe, '#dc849488', 0.7);
});

const SKIRTING = pattern(5, 0.7, (ctx) => {
  box(ctx, 0, -0.05, 6, 0.7, FRAME);
  box(ctx, 0, 0.3, 6, 0.07, FRAME_LIGHT);
  for (const x of [-1.25, 1.25]) fill(ctx, roundRect(x, 0, 1.5, 0.16, 0.08), '#565b80');
});

/** A window with round corners, divided by `mullions` upright bars. A round one would be taken for a ball. */
function viewport(width: number, height: number, mullions: number): Feature {
  const radius = 0.28 * Math.min(width, height);
  const opening = steps(0.5, 20)
    .map((index) => vec(Math.cos((index * Math.PI) / 10), Math.sin((index * Math.PI) / 10)))
    .map(({ x, y }) =>
      vec(radius * x + Math.sign(x) * (width / 2 - radius), radius * y + Math.sign(y) * (height / 2 - radius)),
    );
  const frame = drawing(width + 0.7, height + 0.7, (ctx) => {
    const outline = polygon(opening);
    clipped(ctx, outline, () => {
      line(ctx, `M${-width / 2} ${-0.2 * height}l${height} ${height}`, '#ffffff14', 0.5);
      for (const bar of steps(1, mullions)) box(ctx, width * (bar / (mullions + 1) - 0.5), 0, 0.12, height, FRAME);
    });
    stroke(ctx, outline, '#ffffff38', 0.64);
    stroke(ctx, outline, FRAME, 0.3);
    stroke(ctx, outline, GASKET, 0.08);
  });
  return { drawing: frame, opening };
}

function leaf(ctx: Canvas2D, angle: number, length: number, shade: number): void {
  const green = pick(['#3f8580', '#52998a', '#72b09a'], shade);
  at(ctx, 0, 0, angle, length, () => shape(ctx, 'M0 0Q-.3 .6 0 1Q.3 .6 0 0Z', green));
}

export const BACK_WALL: Theme['backWall'] = {
  pattern: PADDING,
  dado: SKIRTING,
  bay: 5,
  features: [
    ...[viewport(4.1, 3.2, 1), viewport(4.1, 3.2, 2), viewport(4.1, 3.2, 0), viewport(4.1, 2.4, 1)],
    ...[viewport(4.1, 1.7, 2), viewport(3.4, 1.7, 1), viewport(3.4, 1, 2)],
  ],
};

/** A plant on a floor if `way` is 1, and on a ceiling if it is -1. It is the same either way. */
export const fern = (height: number, way: number): Drawing =>
  drawing(1.8 * height, height, (ctx) => {
    const random = randomFrom(10 * height);
    at(ctx, 0, (-way * height) / 2, way > 0 ? 0 : Math.PI, 1, () => {
      for (const angle of [-1.1, 1.1, -0.7, 0.7, -0.35, 0.35, 0])
        leaf(ctx, angle, height * random(0.7, 0.95), random());
      oval(ctx, 0, 0, 0.3, 0.2, CORAL);
    });
  });
