// What grows in the sand, indoors and out.

import type { Drawing } from '../../art/drawing.ts';
import { at, line, oval, shape, standing } from '../shared/painting.ts';
import { steps } from '../shared/random.ts';

const [SHADE, GREEN, LIT] = ['#3f6038', '#648a45', '#9ab868'];

export const saguaro = (height: number): Drawing =>
  standing(0.62 * height, height, 0, (ctx) =>
    at(ctx, 0, 0, 0, height / 2, () => {
      const [trunk, arms] = ['M0 0V1.82', 'M0 .7H-.22Q-.42 .7 -.42 .92V1.25M0 .98H.22Q.42 .98 .42 1.2V1.52'];
      for (const [shift, colour, share] of [
        [0, SHADE, 1],
        [-0.025, GREEN, 0.65],
        [-0.05, LIT, 0.14],
      ] as const) {
        at(ctx, shift, 0, 0, 1, () => {
          line(ctx, arms, colour, 0.2 * share);
          line(ctx, trunk, colour, 0.3 * share);
        });
      }
    }),
  );

export const agave = (height: number): Drawing =>
  standing(1.8 * height, height, 0, (ctx) => {
    for (const rank of steps(0, 4).reverse()) {
      for (const way of [-1, 1]) {
        at(ctx, 0, 0, 0.3 * way * rank, height * (0.98 - 0.05 * rank), () => {
          shape(ctx, 'M0 0Q-.2 .4 0 1Q.2 .4 0 0Z', rank % 2 ? SHADE : GREEN);
          shape(ctx, 'M0 0Q-.2 .4 0 1Z', rank % 2 ? GREEN : LIT);
        });
      }
    }
  });

export const PRICKLY_PEAR = standing(1.5, 1.3, 0, (ctx) => {
  for (const [x, y, lean, size, isTip] of [
    [-0.14, 0.4, 0.7, 0.8, true],
    [0.34, 0.68, -0.1, 0.7, true],
    [0.08, 0.36, -0.65, 0.85, false],
    [0, -0.08, 0.05, 1.1, false],
  ] as const) {
    at(ctx, x, y, lean, size, () => {
      if (isTip) for (const side of [-0.08, 0.08]) oval(ctx, side, 0.58, 0.055, 0.08, '#d9587a');
      oval(ctx, 0, 0.27, 0.19, 0.28, SHADE);
      oval(ctx, -0.025, 0.29, 0.155, 0.25, GREEN);
      for (const up of [0.15, 0.29, 0.43]) oval(ctx, 0.07 * Math.sin(23 * up), up, 0.018, 0.018, '#d5dca4');
    });
  }
});

export const DRIFT = standing(3.4, 0.5, 0, (ctx) => {
  shape(ctx, 'M-1.7 0Q-.6 .1 .3 .46Q.8 .1 1.7 0Z', '#d9a066');
  shape(ctx, 'M-1.7 0Q-.6 .1 .3 .46Q.15 .2 .6 0Z', '#f0c488');
});
