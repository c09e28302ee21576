import { blend, fill, slab, stroke, within } from '../render/art/brush.ts';
import { drawing, INK, outlined, STEEL, WHITE } from '../render/art/drawing.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import type { Presentation } from './shared/presentation.ts';

const SPRITES = {
  /** It sends a beam along x. */
  mirror: drawing(1.2, 1, (brush) => {
    const box = slab(0, 0, 0.93, 0.93, 0.1);
    fill(brush, box, blend(brush.createLinearGradient(-0.4, 0.5, 0.4, -0.5), WHITE, '#c4e6f7', '#8fbbdb'));
    within(brush, box, () => {
      for (const y of [-0.47, 0.47]) fill(brush, slab(0.47, y, 0.3, 0.5), STEEL);
    });
    stroke(brush, box, INK, 0.07);
    outlined(brush, new Path2D('M-.3 .1H.02V.29L.54 0L.02 -.29V-.1H-.3Z'), css(COLOUR.beam));
  }),
};

export const mirror: Presentation<'mirror'> = {
  sprites: SPRITES,
  drawBody: (pen) => pen.stamp(SPRITES.mirror),
  paintIcon: SPRITES.mirror.paint,
  actions: ['grab', 'throw'],
};
