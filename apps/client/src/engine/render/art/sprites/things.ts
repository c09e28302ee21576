import { vec } from '@throughline/sim';
import { blend, disc, fill, slab, stroke, within } from '../brush.ts';
import { COLOUR, css } from '../palette.ts';
import { CASING, type Drawing, drawing, INK, outlined, STEEL, WHITE, white } from './kit.ts';

/** The two hands are each other's negative as well as each other's mirror image, since a shape alone is slow to read. */
const key = (plate: string, figure: string): Drawing =>
  drawing(1, 1, (brush) => {
    const box = slab(0, 0, 0.93, 0.93, 0.1);
    fill(brush, box, plate);
    stroke(brush, box, INK, 0.07);
    fill(brush, disc(KEY_BOW.x, KEY_BOW.y, 0.235), figure);
    // Along the diagonal there is room for a long shaft, with its teeth to one side.
    brush.rotate(-Math.PI / 4);
    fill(brush, new Path2D('M-.1 -.08H.44L.49 -.02L.4 .05V.19H.31V.04H.23V.25H.12V.04H-.1Z'), figure);
  });

/** The middle of a key's bow, where the letter of its hand goes. */
export const KEY_BOW = vec(-0.16, 0.16);

export const THINGS = {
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
  ball: drawing(1, 1, (brush) => {
    const ball = disc(0, 0, 0.465);
    fill(brush, ball, blend(brush.createRadialGradient(0, 0, 0, 0, 0, 0.5), '#ffe58f', css(COLOUR.cube), '#f0a81e'));
    // A bent stripe and a spot show its spin, and whether it has been mirrored.
    within(brush, ball, () => {
      const stripe = new Path2D('M-.5 -.12Q-.2 .22 0 0T.5 .12');
      stroke(brush, stripe, STEEL, 0.24);
      stroke(brush, stripe, WHITE, 0.08);
      fill(brush, disc(0.08, 0.28, 0.075), STEEL);
    });
    stroke(brush, ball, INK, 0.07);
  }),
  rightKey: key(css(COLOUR.rightKey), INK),
  leftKey: key(css(COLOUR.leftKey), WHITE),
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
  /** The thing appears 0.35 m below the middle of this. */
  dispenser: drawing(1.8, 2, (brush) => {
    const tube = slab(0, -0.25, 1.3, 1.3);
    fill(
      brush,
      tube,
      blend(brush.createLinearGradient(0, 0.4, 0, -0.9), 'rgb(90 170 215 / 0.55)', 'rgb(120 205 240 / 0.12)'),
    );
    stroke(brush, new Path2D('M-.45 .2V-.55'), white(0.7), 0.07);
    for (const x of [-0.68, 0.68]) outlined(brush, slab(x, -0.25, 0.14, 1.3, 0.06), CASING);
    outlined(brush, slab(0, 0.6, 1.66, 0.7, 0.16), CASING);
    fill(brush, slab(0, 0.6, 1.42, 0.5, 0.1), INK);
  }),
};
