import { fill, roundRect, stroke } from '../../render/art/canvas.ts';
import { badge, INK } from '../../render/art/drawing.ts';

/** The badges that say what a plate or a zone responds to. */
export const SENSES = {
  robot: badge((ctx) => {
    stroke(ctx, roundRect(0, 0.02, 0.5, 0.38, 0.16), INK, 0.07);
    stroke(ctx, new Path2D('M-.08 -.01v.07M.08 -.01v.07M0 .22v.1'), INK, 0.08);
    for (const x of [-0.13, 0.13]) fill(ctx, roundRect(x, -0.26, 0.18, 0.09, 0.04), INK);
  }),
  thing: badge((ctx) => fill(ctx, roundRect(0, 0, 0.44, 0.44, 0.07), INK)),
};
