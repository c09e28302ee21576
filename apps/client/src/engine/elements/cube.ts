import { clipped, fill, roundRect, stroke, withStops } from '../render/art/canvas.ts';
import { drawing, INK, STEEL } from '../render/art/drawing.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import type { Presentation } from './shared/presentation.ts';

const SPRITES = {
  cube: drawing(1, 1, (ctx) => {
    const box = roundRect(0, 0, 0.93, 0.93, 0.1);
    fill(ctx, box, withStops(ctx.createLinearGradient(0, 0.5, 0, -0.5), '#ffdc6e', css(COLOUR.cube), '#f0a81e'));
    clipped(ctx, box, () => {
      for (const x of [-0.45, 0.45]) for (const y of [-0.45, 0.45]) fill(ctx, roundRect(x, y, 0.42, 0.42, 0.08), STEEL);
    });
    stroke(ctx, box, INK, 0.07);
    // A mark with no symmetry shows how a portal has turned or mirrored the cube.
    stroke(ctx, new Path2D('M-.1 -.2V.1H.16M.06 .21L.18 .1L.06 -.01'), INK, 0.085);
  }),
};

export const cube: Presentation<'cube'> = {
  sprites: SPRITES,
  drawBody: (batch) => batch.draw(SPRITES.cube),
  paintIcon: SPRITES.cube.paint,
  actions: ['grab', 'throw'],
};
