import { clipped, disc, fill, stroke, withStops } from '../render/art/canvas.ts';
import { drawing, INK, STEEL, WHITE } from '../render/art/drawing.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import type { Presentation } from './shared/presentation.ts';

const SPRITES = {
  ball: drawing(1, 1, (ctx) => {
    const ball = disc(0, 0, 0.465);
    fill(ctx, ball, withStops(ctx.createRadialGradient(0, 0, 0, 0, 0, 0.5), '#ffe58f', css(COLOUR.cube), '#f0a81e'));
    // A bent stripe and a spot show its spin, and whether it has been mirrored.
    clipped(ctx, ball, () => {
      const stripe = new Path2D('M-.5 -.12Q-.2 .22 0 0T.5 .12');
      stroke(ctx, stripe, STEEL, 0.24);
      stroke(ctx, stripe, WHITE, 0.08);
      fill(ctx, disc(0.08, 0.28, 0.075), STEEL);
    });
    stroke(ctx, ball, INK, 0.07);
  }),
};

export const ball: Presentation<'ball'> = {
  sprites: SPRITES,
  drawBody: (batch) => batch.draw(SPRITES.ball),
  paintIcon: SPRITES.ball.paint,
  actions: ['grab', 'throw'],
};
