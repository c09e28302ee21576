// The inside of the foundry: sooty brick between riveted stanchions.

import { vec } from '@throughline/sim';
import { type Canvas2D, clipped, disc, fill, polygon, roundRect, stroke } from '../../art/canvas.ts';
import { type Drawing, drawing, pattern } from '../../art/drawing.ts';
import { arch, at, box, bricks, hanging, line, oval, shape, standing, upward } from '../shared/painting.ts';
import { pick, randomFrom, steps } from '../shared/random.ts';
import type { Feature, Theme } from '../shared/theme.ts';

const [IRON, IRON_LIGHT, IRON_DARK] = ['#5d5257', '#85777a', '#40373d'];
const WALL = { width: 10, height: 4 };

const BRICKWORK = pattern(WALL.width, WALL.height, (ctx) => {
  bricks(ctx, WALL, vec(5 / 6, 0.4), 0.05, ['#ffb48a1e', '#ffc9a02c', '#ff7a5024', '#ffb48a0d', '#2a141424']);
  for (const x of [-5, 0, 5]) {
    box(ctx, x + 0.1, 0, 0.9, 5, '#24101040');
    box(ctx, x, 0, 0.6, 5, '#565460');
    for (const y of steps(-1.75, 1.75, 0.5))
      for (const side of [-0.11, 0.11]) oval(ctx, x + side, y, 0.035, 0.035, IRON_LIGHT);
    for (const side of [-0.28, 0.28]) box(ctx, x + side, 0, 0.11, 5, side < 0 ? IRON_LIGHT : '#75676a');
  }
});

const PIPE_RUN = pattern(5, 1.2, (ctx) => {
  box(ctx, 0, -0.15, 6, 1.1, '#66585a');
  for (const x of steps(-2.5, 2.5, 1.25)) {
    box(ctx, x, -0.15, 0.03, 1.1, '#4e4347');
    for (const y of [-0.42, -0.15]) for (const side of [-0.12, 0.12]) oval(ctx, x + side, y, 0.03, 0.03, IRON_LIGHT);
  }
  box(ctx, 0, 0.22, 6, 0.12, '#00000026');
  box(ctx, 0, 0.39, 6, 0.24, upward(ctx, 0.27, 0.51, '#6d4a3c', '#a8765a', '#bd8f6e'));
  for (const x of [-1.25, 1.25]) fill(ctx, roundRect(x, 0.39, 0.16, 0.34, 0.03), '#7d5a48');
});

/** A factory window of small panes, some of them black with soot. */
function glazing(height: number, seed: number): Feature {
  const [half, top] = [1.65, height / 2];
  const head = steps(-1, 1, 0.25).map((share) => vec(-half * share, top - 0.45 * share ** 2));
  const opening = [vec(-half, -top), vec(half, -top), ...head];
  const frame = drawing(3.9, height + 0.6, (ctx) => {
    const [outline, random] = [polygon(opening), randomFrom(seed)];
    const [across, up] = [(2 * half) / 5, height / Math.round(height / 0.8)];
    clipped(ctx, outline, () => {
      for (const x of steps(-2, 2)) {
        for (const y of steps(up / 2 - top, top, up)) {
          const grime = ['#e8b98a26', '#e8b98a26', '#e8b98a33', '#e8b98a14', '#e8b98a26', '#5a3c3466'];
          box(ctx, x * across, y, across, up, pick(grime, random()));
          stroke(ctx, roundRect(x * across, y, across, up), '#54464a', 0.045);
        }
      }
    });
    stroke(ctx, outline, '#7a5144', 0.42);
    stroke(ctx, outline, IRON_DARK, 0.13);
    box(ctx, 0, -top - 0.15, 3.85, 0.2, '#a8948a');
    shape(ctx, `M-.14 ${top - 0.06}h.28l.06 .33h-.4Z`, '#a8948a');
  });
  return { drawing: frame, opening };
}

export function gear(ctx: Canvas2D, radius: number, colour: string): void {
  const count = Math.round(radius * 14);
  for (const index of steps(1, count))
    at(ctx, 0, 0, (2 * Math.PI * index) / count, 1, () => box(ctx, radius, 0, 0.26, 0.22, colour));
  stroke(ctx, disc(0, 0, radius - 0.13), colour, 0.24);
  for (const index of steps(1, 3))
    at(ctx, 0, 0, (Math.PI * index) / 3, 1, () => box(ctx, 0, 0, 1.8 * radius, 0.14, colour));
  oval(ctx, 0, 0, 0.26 * radius, 0.26 * radius, colour);
}

/** Wheels that stopped long ago, sunk in the wall's own colours so that nobody takes them for a machine. */
const GEARS = drawing(3.8, 3.6, (ctx) => {
  for (const [shift, colour] of [
    [0.06, '#74564c'],
    [0, '#75676a'],
  ] as const) {
    at(ctx, shift - 0.55, 0.4 - shift, 0.2, 1, () => gear(ctx, 1.15, colour));
    at(ctx, shift + 0.95, -0.85 - shift, 0, 1, () => gear(ctx, 0.68, colour));
  }
});

/** The way out for smoke: a round hole behind still blades. */
const VENT: Feature = {
  opening: arch(1.6, 1.6),
  drawing: drawing(2.1, 2.1, (ctx) => {
    for (const index of steps(1, 5))
      at(ctx, 0, 0, 1.257 * index, 1, () => shape(ctx, 'M0 0L.76 -.2Q.8 .1 .66 .36Z', IRON));
    stroke(ctx, disc(0, 0, 0.87), '#7a5144', 0.3);
    stroke(ctx, disc(0, 0, 0.8), IRON_DARK, 0.12);
    oval(ctx, 0, 0, 0.15, 0.15, IRON_LIGHT);
  }),
};

const PLUMBING = drawing(3.4, 2, (ctx) => {
  for (const path of ['M-1.4 .7H-.3Q0 .7 0 .4V-.3Q0 -.6 .3 -.6H1.4', 'M-1.4 .2H-.8Q-.5 .2 -.5 -.1V-.7']) {
    line(ctx, path, '#6f5045', 0.26);
    line(ctx, path, '#a67a60', 0.13);
  }
  for (const [x, y] of [
    [-1.4, 0.7],
    [1.4, -0.6],
    [-1.4, 0.2],
    [-0.5, -0.7],
  ] as const)
    oval(ctx, x, y, 0.19, 0.19, '#6f5045');
});

export const BACK_WALL: Theme['backWall'] = {
  pattern: BRICKWORK,
  dado: PIPE_RUN,
  bay: 5,
  features: [
    ...[1.6, 2.4, 3.2, 4.8, 6.4].map(glazing),
    glazing(3.2, 9),
    { drawing: GEARS },
    VENT,
    { drawing: PLUMBING },
  ],
};

function links(ctx: Canvas2D, x: number, length: number): void {
  for (const y of steps(0.08, length, 0.3)) {
    stroke(ctx, roundRect(x, -y, 0.11, 0.2, 0.05), '#54484d', 0.035);
    box(ctx, x, -y - 0.15, 0.04, 0.18, '#54484d');
  }
}

export const chains = (length: number): Drawing =>
  hanging(0.8, length + 0.3, 0, (ctx) => {
    links(ctx, -0.2, 0.6 * length);
    links(ctx, 0.15, length);
  });

export const CABLES = hanging(3, 1, 0, (ctx) => {
  line(ctx, 'M-1.4 0Q0 -1.5 1.4 0M-1.1 0Q-.2 -.8 .7 0', '#4d4146', 0.05);
});

export const TRUSS = hanging(5, 0.75, 0, (ctx) => {
  line(
    ctx,
    steps(-2.4, 1.6, 0.8)
      .map((x) => `M${x} 0l.4 -.6l.4 .6`)
      .join(''),
    IRON,
    0.07,
  );
  line(ctx, 'M-2 -.62H2', IRON, 0.12);
});

export const slag = (seed: number): Drawing =>
  standing(2, 0.7, seed, (ctx, random) => {
    shape(ctx, 'M-.95 0Q-.4 .2 -.15 .48Q.05 .6 .25 .4Q.5 .15 .95 0Z', '#453a3f');
    for (const _ of steps(1, 14)) {
      const x = random(-0.6, 0.6);
      oval(ctx, x, random(0.03, 0.42 - 0.55 * Math.abs(x)), 0.06, 0.04, random() < 0.25 ? '#d9743a' : '#5d5257');
    }
  });

export const SCRAP = standing(1.8, 0.9, 0, (ctx) => {
  at(ctx, -0.2, 0.15, 0.3, 1, () => gear(ctx, 0.55, '#51464b'));
  line(ctx, 'M.1 0L.7 .6M.45 0L.8 .3', '#6d4a3c', 0.08);
});
