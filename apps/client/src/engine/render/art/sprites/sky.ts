import { clipped, disc, fill, withStops } from '../canvas.ts';
import { drawing, WHITE, white } from '../drawing.ts';

export const SKY = {
  /** A disc in a tight halo. */
  sun: drawing(2, 2, (ctx) => {
    fill(
      ctx,
      disc(0, 0, 1),
      withStops(ctx.createRadialGradient(0, 0, 0.45, 0, 0, 1), ...[0.6, 0.2, 0.05, 0].map(white)),
    );
    fill(ctx, disc(0, 0, 0.5), WHITE);
  }),
  moon: drawing(1.2, 1.2, (ctx) => {
    const face = disc(0, 0, 0.56);
    fill(ctx, face, '#c3d0f2');
    clipped(ctx, face, () => fill(ctx, disc(0.1, 0.04, 0.55), '#eef3ff'));
    for (const [x, y, radius] of [
      [-0.1, 0.2, 0.13],
      [0.22, -0.06, 0.09],
      [-0.04, -0.24, 0.07],
    ] as const)
      fill(ctx, disc(x, y, radius), '#d2dcf6');
  }),
};
