import { disc, fill, roundRect, stroke } from '../canvas.ts';
import { CASING, drawing, INK, outlined, pattern, repeated, WHITE } from '../drawing.ts';
import { COLOUR, css } from '../palette.ts';

/** Wires, and the parts that several switches and gates share. */
export const SIGNALS = {
  /** A lamp shows a ring while it is off, and a check mark while it is on. */
  lampOff: drawing(0.7, 0.7, (ctx) => {
    fill(ctx, disc(0, 0, 0.32), INK);
    stroke(ctx, disc(0, 0, 0.19), css(COLOUR.off), 0.1);
  }),
  lampOn: drawing(0.7, 0.7, (ctx) => {
    outlined(ctx, disc(0, 0, 0.29), css(COLOUR.on));
    stroke(ctx, new Path2D('M-.14 0L-.04 -.11L.14 .11'), INK, 0.09);
  }),
  /** The right-hand one of two that stand on a floor and hold something between them. */
  jaw: drawing(0.5, 0.6, (ctx) => outlined(ctx, new Path2D('M-.2 -.25L.06 .24H.2V-.25Z'), CASING)),
  chip: drawing(1.6, 1.4, (ctx) => outlined(ctx, roundRect(0, 0, 1.44, 1.24, 0.22), WHITE)),
  wireOff: pattern(4, 0.3, (ctx) => {
    const dots = repeated('M.28 0a.08 .08 0 1 0 0 .001', 0.4);
    fill(ctx, dots, css(COLOUR.off));
    stroke(ctx, dots, INK, 0.035);
  }),
  wireOn: pattern(4, 0.3, (ctx) => {
    fill(ctx, roundRect(0, 0, 9, 0.13), '#12603f');
    fill(ctx, roundRect(0, 0, 9, 0.075), css(COLOUR.on));
    stroke(ctx, repeated('M.4 0h.001', 0.8), '#12603f', 0.24);
    stroke(ctx, repeated('M.4 0h.001', 0.8), '#b8ffdc', 0.17);
  }),
  wireReset: pattern(4, 0.36, (ctx) => {
    const crosses = repeated('M.17 -.08l.16 .16m-.16 0l.16 -.16', 0.5);
    stroke(ctx, crosses, INK, 0.12);
    stroke(ctx, crosses, WHITE, 0.06);
  }),
};
