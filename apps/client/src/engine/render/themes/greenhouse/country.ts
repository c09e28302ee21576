// The land round the glasshouse.

import { type Canvas2D, clipped, fill, stroke } from '../../art/canvas.ts';
import { type Drawing, drawing } from '../../art/drawing.ts';
import { at, box, line, oval, panorama, ridge, rolling, shape, standing, upward } from '../shared/painting.ts';
import { randomFrom, steps } from '../shared/random.ts';
import type { DistantLayer } from '../shared/theme.ts';
import { blades } from './plants.ts';

/** A ribbed dome between two low wings. It stands on the origin, 4 wide and 2 high. */
function palmHouse(ctx: Canvas2D, glass: string, iron: string): void {
  const outline = new Path2D(
    'M-2 0V.3Q-2 .8 -1.4 .8H-.9V.95C-.9 1.5 -.4 1.7 0 1.72C.4 1.7 .9 1.5 .9 .95V.8H1.4Q2 .8 2 .3V0Z',
  );
  fill(ctx, outline, glass);
  clipped(ctx, outline, () => {
    const ribs = steps(-0.9, 0.9, 0.3).map((x) => `M${x} 0V.95Q${x} 1.55 0 1.74`);
    const wings = [-1.7, -1.45, -1.2, 1.2, 1.45, 1.7].map((x) => `M${x} 0V.8`);
    line(ctx, `${ribs.join('')}${wings.join('')}M-2 .35H2M-1 .8H1M-1 .95H1M-1 1.35H1`, iron, 0.025);
  });
  stroke(ctx, outline, iron, 0.045);
  shape(ctx, 'M-.14 1.7V1.84L0 2L.14 1.84V1.7Z', iron);
}

export const PALM_HOUSE = standing(6.4, 3.4, 0, (ctx) => {
  at(ctx, 0, 0.25, 0, 1.5, () => palmHouse(ctx, '#c6efe09c', '#f1f7ec'));
  box(ctx, 0, 0.1, 6.2, 0.5, '#55655a');
});

export const TURF = panorama(4, 1.4, 2, (ctx, random) => {
  box(ctx, 2, 0.35, 4, 0.7, upward(ctx, 0, 0.7, '#2b332400', '#2b3324'));
  for (const x of steps(0, 3.8, 0.2)) oval(ctx, x, 0.6, 0.17, random(0.1, 0.24), '#316a43');
  box(ctx, 2, 0.68, 4.1, 0.14, '#5a9c52');
  at(ctx, 0, 0.7, 0, 1, () => blades(ctx, steps(0, 3.95, 0.07), 0.34, random));
});

export const stones = (seed: number): Drawing =>
  drawing(2, 1.2, (ctx) => {
    const random = randomFrom(seed);
    for (const size of [0.34, 0.18, 0.12, 0.08]) {
      const [x, y] = [random(-0.6, 0.6), random(-0.35, 0.35)];
      oval(ctx, x, y + 0.03, size, 0.6 * size, '#2c3e34');
      oval(ctx, x, y, size, 0.6 * size, '#202f28');
    }
  });

export const ROOT = drawing(3, 2.2, (ctx) => {
  line(ctx, 'M-1.3 .9Q-.6 .8 -.3 .2T.6 -.4', '#2a3527', 0.1);
  line(ctx, 'M.6 -.4Q1 -.5 1.3 -1M-.3 .2Q-.6 -.2 -.5 -.8M-.6 .65Q0 .8 .6 .5M.2 -.3Q.2 -.7 0 -.95', '#2a3527', 0.05);
});

const WIDTH = 40;

const CLOUDS = panorama(WIDTH, 3.4, 4, (ctx, random) => {
  for (const x of [4, 15, 23, 34]) {
    const [base, size, puffs] = [random(0.3, 1.4), random(0.6, 1.1), new Path2D()];
    puffs.roundRect(x - 3 * size, base, 6 * size, 0.5 * size, 0.25 * size);
    for (const [along, radius] of [
      [-1.5, 0.55],
      [-0.4, 0.85],
      [0.8, 0.62],
      [1.7, 0.42],
    ] as const) {
      puffs.moveTo(x + along * size, base + radius * size);
      puffs.ellipse(x + along * size, base + radius * size, 1.3 * radius * size, radius * size, 0, 0, 7);
    }
    fill(ctx, puffs, upward(ctx, base, base + 1.6 * size, '#ffffff40', '#ffffffd9'));
  }
});

const MOUNTAINS = panorama(WIDTH, 8, 11, (ctx, random) => {
  ridge(ctx, WIDTH, rolling(WIDTH, 5.2, 2.3, random), upward(ctx, 2, 7.5, '#bcdcd6', '#86b3c6'), 0.8);
});

const DOMES = panorama(WIDTH, 7, 6, (ctx, random) => {
  const heightAt = rolling(WIDTH, 3.2, 1.1, random);
  for (const [x, size] of [
    [6, 1.2],
    [19, 0.7],
    [31, 0.95],
  ] as const)
    at(ctx, x, heightAt(x) - 0.35, 0, size, () => palmHouse(ctx, '#d9f0e6', '#83b3a3'));
  for (const x of steps(0, WIDTH - 1, 1.3)) {
    const [along, height] = [x + random(), random(0.2, 0.6)];
    oval(ctx, along, heightAt(along) + 0.1, 0.16, height, '#74ab92');
  }
  ridge(ctx, WIDTH, heightAt, upward(ctx, 0.5, 4, '#a5cdb0', '#74ab92'));
});

const WOODS = panorama(WIDTH, 4, 9, (ctx, random) => {
  for (const [middle, crown, shade] of [
    [1.7, '#74ad78', '#5b9970'],
    [0.8, '#569762', '#417f5a'],
  ] as const) {
    const heightAt = rolling(WIDTH, middle, 0.6, random);
    for (const x of steps(0, WIDTH - 0.5, 0.5)) {
      const [y, radius] = [heightAt(x) + random(-0.1, 0.25), random(0.3, 0.6)];
      oval(ctx, x, y, radius, radius, crown);
      oval(ctx, x + 0.07, y - 0.12, radius, radius, shade);
    }
    ridge(ctx, WIDTH, heightAt, shade);
  }
});

export const DISTANCE: readonly DistantLayer[] = [
  { drawing: CLOUDS, depth: 0.95, lift: 6.2, drift: 0.12 },
  { drawing: MOUNTAINS, depth: 0.88 },
  { drawing: DOMES, depth: 0.72 },
  { drawing: WOODS, depth: 0.5 },
];
