import { clipped, disc, fill, roundRect, stroke } from '../canvas.ts';
import { drawing, INK, OUTLINE, outlined, STEEL, WHITE, white } from '../drawing.ts';
import { COLOUR, css } from '../palette.ts';

export const ROBOT = {
  shell: drawing(1.2, 1.2, (ctx) => {
    const ball = disc(0, 0, 0.52);
    fill(ctx, ball, '#b4bccb');
    clipped(ctx, ball, () => {
      fill(ctx, disc(-0.05, 0.12, 0.53), WHITE);
      stroke(ctx, disc(0, 0.62, 0.92), css(COLOUR.ink, 0.35), 0.035);
    });
    stroke(ctx, ball, INK, OUTLINE);
  }),
  shine: drawing(1.2, 1.2, (ctx) => stroke(ctx, new Path2D('M-.37 .18A.42 .42 0 0 0 -.12 .39'), white(0.75), 0.07)),
  visor: drawing(0.7, 0.7, (ctx) => {
    fill(ctx, disc(0, 0, 0.3), WHITE);
    fill(ctx, disc(0, 0, 0.245), INK);
  }),
  foot: drawing(0.45, 0.3, (ctx) => outlined(ctx, roundRect(0, 0, 0.32, 0.16, 0.08), '#eef2f8')),
  gun: drawing(0.7, 0.4, (ctx) => {
    outlined(ctx, roundRect(0.14, 0, 0.3, 0.15, 0.04), STEEL);
    outlined(ctx, roundRect(-0.08, 0, 0.4, 0.26, 0.12), '#f4f7fb');
  }),
};
