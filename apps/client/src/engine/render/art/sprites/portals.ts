import { vec } from '@throughline/sim';
import { disc, fill, polygon, roundRect, stroke } from '../canvas.ts';
import { badge, drawing, INK, outlined, WHITE } from '../drawing.ts';

/** The caps at a portal's rims tell its end by shape as well as by colour. */
const CAPS = {
  capA: drawing(0.6, 0.6, (ctx) => outlined(ctx, disc(0, 0, 0.2), WHITE)),
  capB: drawing(0.6, 0.6, (ctx) => {
    outlined(ctx, polygon([vec(-0.26, 0), vec(0, -0.26), vec(0.26, 0), vec(0, 0.26)]), WHITE);
  }),
  capFixed: drawing(0.6, 0.6, (ctx) => outlined(ctx, roundRect(0, 0, 0.46, 0.3, 0.04), WHITE)),
};

/** Badges by a portal, for what its pair does beyond carrying things across. */
const TRAITS = {
  boosts: badge((ctx) => stroke(ctx, new Path2D('M-.22 .18L-.04 0L-.22 -.18M.04 .18L.22 0L.04 -.18'), INK, 0.09)),
  damps: badge((ctx) => stroke(ctx, new Path2D('M-.26 -.18V.18M-.09 -.12V.12M.08 -.06V.06M.25 0h0'), INK, 0.09)),
  turnsGravity: badge((ctx) =>
    stroke(ctx, new Path2D('M-.18 .22V.04q0 -.14 .14 -.14H.2M.07 .04L.22 -.1L.07 -.24'), INK, 0.09),
  ),
  mirrors: badge((ctx) => fill(ctx, new Path2D('M-.05 .24V-.18H-.28ZM.05 .24V-.18H.28Z'), INK)),
};

export const PORTALS = { ...CAPS, ...TRAITS };
