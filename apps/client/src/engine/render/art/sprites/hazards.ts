import { vec } from '@throughline/sim';
import { blend, disc, fill, polygon, slab, stroke } from '../brush.ts';
import { COLOUR, css } from '../palette.ts';
import { band, CASING, drawing, INK, outlined, repeated, WHITE, white } from './kit.ts';

export const HAZARDS = {
  danger: drawing(1, 1, (brush) => {
    outlined(brush, new Path2D('M0 .43L.45 -.36H-.45Z'), '#ffe14d');
    stroke(brush, new Path2D('M0 .16V-.08M0 -.23v.001'), INK, 0.1);
  }),
  /** The end of a fizzler, which looks along x. */
  electrode: drawing(0.7, 1.1, (brush) => {
    for (const y of [-0.28, 0, 0.28])
      outlined(brush, polygon([vec(0, y - 0.11), vec(0.3, y), vec(0, y + 0.11)]), '#d9ccff');
    outlined(brush, slab(-0.12, 0, 0.32, 1, 0.08), CASING);
  }),
  field: band(2, 0.9, (brush) => {
    fill(
      brush,
      slab(0, 0, 9, 0.9),
      blend(
        brush.createLinearGradient(0, -0.45, 0, 0.45),
        ...[0, 0.45, 0.3, 0.45, 0].map((alpha) => css(COLOUR.fizzler, alpha)),
      ),
    );
    for (const side of [-1, 1]) {
      stroke(brush, repeated(`M0 0Q.5 ${0.56 * side} 1 0T2 0`, 2), css(COLOUR.fizzler), 0.06);
      stroke(brush, repeated(`M.25 0Q.5 ${0.26 * side} .75 0T1.25 0`, 1), white(0.9), 0.035);
    }
  }),
  waves: band(3, 0.4, (brush) => {
    const crest = 'M0 .05Q.375 .18 .75 .05T1.5 .05';
    fill(brush, repeated(`${crest}V-.4H0Z`, 1.5), css(COLOUR.acid));
    stroke(brush, repeated(crest, 1.5), '#2f5410', 0.06);
  }),
  skull: drawing(0.8, 0.8, (brush) => {
    fill(brush, disc(0, 0.07, 0.28), WHITE);
    fill(brush, slab(0, -0.2, 0.32, 0.26, 0.05), WHITE);
    for (const x of [-0.11, 0.11]) fill(brush, disc(x, 0.04, 0.08), INK);
    stroke(brush, new Path2D('M-.055 -.2V-.31M.055 -.2V-.31'), INK, 0.035);
  }),
};
