// The inside of the library. Its shelves are narrow, close and framed, with no lit edge, so none looks like a ledge.

import { vec } from '@throughline/sim';
import { type Canvas2D, clipped, fill, polygon, stroke } from '../../art/canvas.ts';
import { type Drawing, drawing, pattern, repeated } from '../../art/drawing.ts';
import { arch, at, box, bricks, line, oval, shape, upward } from '../shared/painting.ts';
import { pick, type Random, randomFrom, steps } from '../shared/random.ts';
import type { Feature, Theme } from '../shared/theme.ts';
import { BINDINGS } from './litter.ts';
import { doorway } from './roofs.ts';

const [STONE, STONE_SHADE, VERDIGRIS, WOOD] = ['#d0d4bc', '#9cb8a8', '#3f8274', '#785458'];

/** Metres from one shelf to the next. */
const SHELF = 0.7;

const WALL = { width: 18, height: 8 * SHELF };

/** Shelves of books, centred on the origin. */
function books(ctx: Canvas2D, width: number, height: number, random: Random): void {
  box(ctx, 0, 0, width, height + 1, WOOD);
  for (const y of steps(-height / 2, height / 2 - 0.1, SHELF)) {
    // Books come in sets, which are calmer than single spines.
    for (let x = -width / 2; x < width / 2; ) {
      const [colour, tall, thick] = [pick(BINDINGS, random()), random(0.42, 0.6), random(0.13, 0.2)];
      for (let left = random(1, 4); left > 0 && x + thick < width / 2; left--, x += thick) {
        box(ctx, x + thick / 2, y + 0.04 + tall / 2, thick - 0.025, tall, colour);
        box(ctx, x + thick / 2, y + 0.8 * tall, thick - 0.025, 0.04, '#f0d8a060');
      }
      x += random() < 0.25 ? 0.2 : 0.01;
    }
  }
  box(ctx, 0, 0, width, height + 1, '#a8948858');
}

function column(ctx: Canvas2D, x: number, width: number): void {
  box(ctx, x + 0.14, 0, width, 7, '#1c504c26');
  box(ctx, x, 0, width, 7, '#9cc0b8');
  box(ctx, x + 0.36 * width, 0, 0.28 * width, 7, '#8cb4ac');
  for (const along of steps(0.15, width - 0.1, 0.22)) box(ctx, x - width / 2 + along, 0, 0.06, 7, '#4c807430');
}

const STACKS = pattern(WALL.width, WALL.height, (ctx) => {
  bricks(ctx, WALL, vec(3, 1.4), 0.04, ['#e8fff00c', '#e8fff018', '#e8fff012']);
  for (const x of [-9, 3, 9]) {
    at(ctx, x, 0, 0, 1, () => books(ctx, 1.9, WALL.height, randomFrom(Math.abs(x))));
    // These run behind signs and winds, so they are faded into the wall.
    box(ctx, x, 0, 1.9, 7, '#88a8a868');
    for (const side of [-1.05, 1.05]) column(ctx, x + side, 0.3);
  }
  column(ctx, -3, 1.4);
});

/** A frieze of waves in pale stone, so that a low tunnel shows as air between the dark bronze. */
const TIDE_LINE = pattern(4, 1.1, (ctx) => {
  box(ctx, 0, 0, 5, 1.1, upward(ctx, -0.55, 0.55, '#a8a888', '#c4c0a0'));
  stroke(
    ctx,
    repeated('M0 -.02C.4 -.02 .3 .36 .62 .36C.84 .36 .84 .1 .68 .12M.68 .12Q.66 -.02 1 -.02', 1),
    '#8c9c84',
    0.06,
  );
});

function archway(ctx: Canvas2D, width: number, height: number): void {
  stroke(ctx, polygon(arch(width + 0.3, height + 0.3)), STONE, 0.3);
  stroke(ctx, polygon(arch(width, height)), VERDIGRIS, 0.09);
  shape(ctx, `M-.12 ${height / 2}h.24l.08 .38h-.4Z`, '#d0d6bc');
}

function spokes(ctx: Canvas2D, y: number, radius: number): void {
  for (const angle of steps(0, Math.PI, Math.PI / 4))
    at(ctx, 0, y, angle, 1, () => line(ctx, `M${0.4 * radius} 0H${radius}`, VERDIGRIS, 0.05));
}

function fanlight(width: number, height: number): Feature {
  const [radius, spring] = [width / 2, (height - width) / 2];
  return {
    opening: arch(width, height),
    drawing: drawing(width + 0.65, height + 0.8, (ctx) => {
      spokes(ctx, spring, radius);
      line(ctx, doorway(0, -height / 2, 0.8 * radius, height - 0.6 * radius), VERDIGRIS, 0.05);
      archway(ctx, width, height);
    }),
  };
}

/** An arched recess, with `inside` painted in it. */
const alcove = (width: number, height: number, inside: Drawing['paint']): Feature => ({
  drawing: drawing(width + 0.65, height + 0.8, (ctx) => {
    const outline = polygon(arch(width, height));
    clipped(ctx, outline, () => {
      fill(ctx, outline, '#96706a');
      inside(ctx);
      stroke(ctx, outline, '#30202830', 0.45);
    });
    archway(ctx, width, height);
  }),
});

const bookcase = (height: number): Feature => alcove(2.4, height, (ctx) => books(ctx, 2.4, height, randomFrom(height)));

/** A robed scholar, lost in a book. */
const statue = (height: number): Feature =>
  alcove(0.5 * height, height, (ctx) =>
    at(ctx, -0.03 * height, -height / 2, 0, height / 4.6, () => {
      shape(ctx, 'M-.65 0Q-.4 1.2 -.52 2.5Q-.55 3.15 -.12 3.25H.16Q.5 3.1 .45 2.4Q.42 1.2 .68 0Z', STONE);
      shape(ctx, 'M-.65 0Q-.4 1.2 -.52 2.5Q-.2 1.8 -.25 0Z', STONE_SHADE);
      line(ctx, 'M.3 2Q.2 1.2 -.2 .8M.38 1.4Q.3 .7 0 .2M-.2 2.9Q-.25 2.1 .3 2.15', STONE_SHADE, 0.06);
      oval(ctx, 0.1, 3.5, 0.26, 0.31, STONE);
      shape(ctx, 'M.36 3.6Q.2 3.95 -.12 3.76Q-.34 3.5 -.12 3.25Q.05 3.55 .36 3.6Z', STONE_SHADE);
      shape(ctx, 'M.22 2.3L.85 2.5L1 3L.62 2.72L.25 2.75Z', '#d8dcc0');
      line(ctx, 'M.22 2.28L.86 2.48L1.02 3', VERDIGRIS, 0.07);
    }),
  );

export const BACK_WALL: Theme['backWall'] = {
  pattern: STACKS,
  dado: TIDE_LINE,
  bay: 6,
  features: [
    ...[1.5, 2.2].map((height) => fanlight(2.4, height)),
    ...[3, 3.6, 4.4, 4.8, 5.6].map((height) => fanlight(2.6, height)),
    ...[2.1, 2.8, 4.2, 5.4].map(bookcase),
    ...[3.4, 4.7].map(statue),
  ],
};
