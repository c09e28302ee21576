import { blend, fill, slab, stroke, within } from '../render/art/brush.ts';
import { drawing, INK, STEEL } from '../render/art/drawing.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import type { Presentation } from './shared/presentation.ts';

const SPRITES = {
  cube: drawing(1, 1, (brush) => {
    const box = slab(0, 0, 0.93, 0.93, 0.1);
    fill(brush, box, blend(brush.createLinearGradient(0, 0.5, 0, -0.5), '#ffdc6e', css(COLOUR.cube), '#f0a81e'));
    within(brush, box, () => {
      for (const x of [-0.45, 0.45]) for (const y of [-0.45, 0.45]) fill(brush, slab(x, y, 0.42, 0.42, 0.08), STEEL);
    });
    stroke(brush, box, INK, 0.07);
    // A mark with no symmetry shows how a portal has turned or mirrored the cube.
    stroke(brush, new Path2D('M-.1 -.2V.1H.16M.06 .21L.18 .1L.06 -.01'), INK, 0.085);
  }),
};

export const cube: Presentation<'cube'> = {
  sprites: SPRITES,
  drawBody: (pen) => pen.stamp(SPRITES.cube),
  paintIcon: SPRITES.cube.paint,
  actions: ['grab', 'throw'],
};
