import { disc, fill, slab, stroke } from '../brush.ts';
import { band, CASING, drawing, INK, outlined, repeated, WHITE } from '../drawing.ts';
import { COLOUR, css } from '../palette.ts';

/** Wires, and the parts that several switches and gates share. */
export const SIGNALS = {
  /** A lamp shows a ring while it is off, and a check mark while it is on. */
  lampOff: drawing(0.7, 0.7, (brush) => {
    fill(brush, disc(0, 0, 0.32), INK);
    stroke(brush, disc(0, 0, 0.19), css(COLOUR.off), 0.1);
  }),
  lampOn: drawing(0.7, 0.7, (brush) => {
    outlined(brush, disc(0, 0, 0.29), css(COLOUR.on));
    stroke(brush, new Path2D('M-.14 0L-.04 -.11L.14 .11'), INK, 0.09);
  }),
  /** The right-hand one of two that stand on a floor and hold something between them. */
  jaw: drawing(0.5, 0.6, (brush) => outlined(brush, new Path2D('M-.2 -.25L.06 .24H.2V-.25Z'), CASING)),
  chip: drawing(1.6, 1.4, (brush) => outlined(brush, slab(0, 0, 1.44, 1.24, 0.22), WHITE)),
  wireOff: band(4, 0.3, (brush) => {
    const dots = repeated('M.28 0a.08 .08 0 1 0 0 .001', 0.4);
    fill(brush, dots, css(COLOUR.off));
    stroke(brush, dots, INK, 0.035);
  }),
  wireOn: band(4, 0.3, (brush) => {
    fill(brush, slab(0, 0, 9, 0.13), '#12603f');
    fill(brush, slab(0, 0, 9, 0.075), css(COLOUR.on));
    stroke(brush, repeated('M.4 0h.001', 0.8), '#12603f', 0.24);
    stroke(brush, repeated('M.4 0h.001', 0.8), '#b8ffdc', 0.17);
  }),
  wireReset: band(4, 0.36, (brush) => {
    const crosses = repeated('M.17 -.08l.16 .16m-.16 0l.16 -.16', 0.5);
    stroke(brush, crosses, INK, 0.12);
    stroke(brush, crosses, WHITE, 0.06);
  }),
};
