import { disc, fill, roundRect, stroke, withStops } from '../canvas.ts';
import { drawing, INK, outlined, pattern, repeated, WHITE, white } from '../drawing.ts';

export const SHAPES = {
  block: { ...drawing(0.25, 0.25, (ctx) => fill(ctx, roundRect(0, 0, 9, 9), WHITE)), bleeds: true },
  /** A block with a clear margin along its long sides, so that they stay smooth at any angle. */
  line: { ...drawing(0.2, 0.2, (ctx) => fill(ctx, roundRect(0, 0, 9, 0.1), WHITE)), bleeds: true },
  dot: drawing(0.4, 0.4, (ctx) => fill(ctx, disc(0, 0, 0.19), WHITE)),
  ring: drawing(1, 1, (ctx) => stroke(ctx, disc(0, 0, 0.45), WHITE, 0.07)),
  glow: drawing(1, 1, (ctx) => {
    const light = withStops(ctx.createRadialGradient(0, 0, 0, 0, 0, 0.5), ...[1, 0.55, 0.22, 0.06, 0].map(white));
    fill(ctx, roundRect(0, 0, 1, 1), light);
  }),
  /** Brightest at its left end. */
  streak: drawing(2, 0.2, (ctx) => {
    fill(
      ctx,
      roundRect(0, 0, 2, 0.12, 0.06),
      withStops(ctx.createLinearGradient(-1, 0, 1, 0), WHITE, white(0.5), white(0)),
    );
  }),
  /** A block with soft long sides. */
  ribbon: pattern(0.25, 0.5, (ctx) => {
    const across = ctx.createLinearGradient(0, 0.25, 0, -0.25);
    fill(ctx, roundRect(0, 0, 9, 9), withStops(across, ...[0, 0.6, 1, 0.6, 0].map(white)));
  }),
  /** A block that is solid at its top and clear at its bottom. */
  fade: pattern(0.25, 1, (ctx) => {
    fill(ctx, roundRect(0, 0, 9, 9), withStops(ctx.createLinearGradient(0, 0.5, 0, -0.5), WHITE, white(0.3), white(0)));
  }),
  /** A plain day's sky, for a picture that is drawn without light. */
  sky: pattern(0.25, 0.25, (ctx) => fill(ctx, roundRect(0, 0, 9, 9), '#a9d6f2')),
  dashes: pattern(4, 0.2, (ctx) => stroke(ctx, repeated('M-.11 0h.22', 0.5), WHITE, 0.08)),
  edgedDashes: pattern(4, 0.2, (ctx) => {
    const dashes = repeated('M-.13 0h.26', 2 / 3);
    stroke(ctx, dashes, INK, 0.17);
    stroke(ctx, dashes, WHITE, 0.09);
  }),
  /** It points along x. */
  arrowhead: drawing(0.6, 0.6, (ctx) => outlined(ctx, new Path2D('M.24 0L-.2 .24L-.1 0L-.2 -.24Z'), WHITE)),
};
