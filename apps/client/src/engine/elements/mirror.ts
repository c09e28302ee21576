import { clipped, fill, roundRect, stroke, withStops } from '../render/art/canvas.ts';
import { drawing, INK, outlined, STEEL, WHITE } from '../render/art/drawing.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import type { Presentation } from './shared/presentation.ts';

const SPRITES = {
  /** It sends a beam along x. */
  mirror: drawing(1.2, 1, (ctx) => {
    const box = roundRect(0, 0, 0.93, 0.93, 0.1);
    fill(ctx, box, withStops(ctx.createLinearGradient(-0.4, 0.5, 0.4, -0.5), WHITE, '#c4e6f7', '#8fbbdb'));
    clipped(ctx, box, () => {
      for (const y of [-0.47, 0.47]) fill(ctx, roundRect(0.47, y, 0.3, 0.5), STEEL);
    });
    stroke(ctx, box, INK, 0.07);
    outlined(ctx, new Path2D('M-.3 .1H.02V.29L.54 0L.02 -.29V-.1H-.3Z'), css(COLOUR.beam));
  }),
};

export const mirror: Presentation<'mirror'> = {
  sprites: SPRITES,
  drawBody: (batch) => batch.draw(SPRITES.mirror),
  paintIcon: SPRITES.mirror.paint,
  actions: ['grab', 'throw'],
};
