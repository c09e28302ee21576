import { vec } from '@throughline/sim';
import { disc, fill, polygon, slab, stroke } from '../brush.ts';
import { COLOUR, css } from '../palette.ts';
import { badge, band, CASING, drawing, INK, outlined, repeated, WHITE } from './kit.ts';

/** The caps at a portal's rims tell its end by shape as well as by colour. */
const CAPS = {
  capA: drawing(0.6, 0.6, (brush) => outlined(brush, disc(0, 0, 0.2), WHITE)),
  capB: drawing(0.6, 0.6, (brush) => {
    outlined(brush, polygon([vec(-0.26, 0), vec(0, -0.26), vec(0.26, 0), vec(0, 0.26)]), WHITE);
  }),
  capFixed: drawing(0.6, 0.6, (brush) => outlined(brush, slab(0, 0, 0.46, 0.3, 0.04), WHITE)),
};

/** Signs by a portal, for what its pair does beyond carrying things across. */
const TRAITS = {
  boosts: badge((brush) => stroke(brush, new Path2D('M-.22 .18L-.04 0L-.22 -.18M.04 .18L.22 0L.04 -.18'), INK, 0.09)),
  damps: badge((brush) => stroke(brush, new Path2D('M-.26 -.18V.18M-.09 -.12V.12M.08 -.06V.06M.25 0h0'), INK, 0.09)),
  turnsGravity: badge((brush) =>
    stroke(brush, new Path2D('M-.18 .22V.04q0 -.14 .14 -.14H.2M.07 .04L.22 -.1L.07 -.24'), INK, 0.09),
  ),
  mirrors: badge((brush) => fill(brush, new Path2D('M-.05 .24V-.18H-.28ZM.05 .24V-.18H.28Z'), INK)),
};

/** In a door frame's parts, x points out of the wall and y toward the lintel. */
const FRAMES = {
  lintel: drawing(1.4, 0.7, (brush) => {
    outlined(brush, new Path2D('M-.6 -.25H.38L.62 .08V.27H-.6Z'), WHITE);
    fill(brush, new Path2D('M-.6 -.25H.38L.52 -.06H-.6Z'), css(COLOUR.ink, 0.55));
  }),
  sill: drawing(1.4, 0.3, (brush) => outlined(brush, slab(0, 0, 1.16, 0.16, 0.04), WHITE)),
  slats: band(1, 0.6, (brush) => {
    fill(brush, slab(0, 0, 9, 9), INK);
    fill(brush, repeated('M.03 -.24h.19v.48h-.19Z', 0.25), '#8493ad');
  }),
  /** Six-sided, so that its letter isn't taken for a key to press. */
  token: drawing(1, 1, (brush) => outlined(brush, new Path2D('M0 .47L.42 .24V-.24L0 -.47L-.42 -.24V.24Z'), WHITE)),
  jack: drawing(0.6, 0.6, (brush) => {
    outlined(brush, slab(0, 0, 0.46, 0.5, 0.16), CASING);
    for (const x of [-0.09, 0.09]) fill(brush, slab(x, -0.07, 0.08, 0.16), WHITE);
  }),
  plug: drawing(0.6, 0.6, (brush) => outlined(brush, new Path2D('M-.23 .25H.23V-.04L.1 -.25H-.1L-.23 -.04Z'), WHITE)),
  cable: band(0.2, 0.24, (brush) => {
    fill(brush, slab(0, 0, 9, 0.15), INK);
    fill(brush, slab(0, 0, 9, 0.08), WHITE);
  }),
};

export const PORTALS = { ...CAPS, ...TRAITS, ...FRAMES };
