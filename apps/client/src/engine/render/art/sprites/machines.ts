import { DOOR_THICKNESS, PLATFORM_THICKNESS } from '@throughline/sim';
import { blend, disc, fill, slab, stroke } from '../brush.ts';
import { COLOUR, css } from '../palette.ts';
import { band, CASING, drawing, INK, OUTLINE, outlined, repeated, STEEL, WHITE, white } from './kit.ts';

// Whatever sends something out looks along x.
export const MACHINES = {
  /** One metre of door, lying along x. */
  door: {
    ...drawing(1, DOOR_THICKNESS, (brush) => {
      fill(brush, slab(0, 0, 9, 9), INK);
      fill(brush, slab(0, 0, 9, DOOR_THICKNESS - 0.12), '#55637d');
      for (const x of [-0.5, 0.5]) fill(brush, slab(x, 0, 0.06, 1), INK);
      fill(brush, slab(0, 0, 0.66, 0.24, 0.12), INK);
    }),
    bleeds: true,
  },
  housing: drawing(0.7, 1.2, (brush) => outlined(brush, slab(0, 0, 0.5, 1.05, 0.14), '#55637d')),
  deck: band(2, PLATFORM_THICKNESS, (brush) => {
    fill(brush, slab(0, 0, 9, 9), INK);
    fill(brush, slab(0, -0.06, 9, 0.26), CASING);
    fill(brush, repeated('M0 -.19h.2l.2 .26h-.2Z', 0.5), STEEL);
    fill(brush, slab(0, 0.15, 9, 0.09), '#c9d4e5');
  }),
  deckEnd: drawing(0.4, 0.6, (brush) => outlined(brush, slab(0, 0, 0.24, PLATFORM_THICKNESS - OUTLINE, 0.05), WHITE)),
  pulley: drawing(0.7, 0.7, (brush) => {
    outlined(brush, disc(0, 0, 0.28), CASING);
    outlined(brush, disc(0, 0, 0.1), '#c9d4e5');
  }),
  laserGun: drawing(1, 0.8, (brush) => {
    outlined(brush, new Path2D('M0 .2L.4 .11V-.11L0 -.2Z'), '#c9d4e5');
    outlined(brush, slab(-0.16, 0, 0.54, 0.66, 0.12), CASING);
  }),
  beam: band(0.25, 0.5, (brush) => {
    fill(
      brush,
      slab(0, 0, 9, 0.5),
      blend(brush.createLinearGradient(0, -0.25, 0, 0.25), ...[0, 0.4, 0].map((alpha) => css(COLOUR.beam, alpha))),
    );
    fill(brush, slab(0, 0, 9, 0.12), css(COLOUR.beam));
    fill(brush, slab(0, 0, 9, 0.035), WHITE);
  }),
  burningBeam: band(4, 0.7, (brush) => {
    fill(
      brush,
      slab(0, 0, 9, 0.7),
      blend(brush.createLinearGradient(0, -0.35, 0, 0.35), ...[0, 0.5, 0].map((alpha) => css(COLOUR.burn, alpha))),
    );
    fill(brush, repeated('M0 .07L.06 .26L.26 .07H.41V-.07L.27 -.26L.2 -.07H0Z', 0.4), css(COLOUR.burn));
    stroke(brush, repeated('M0 -.04L.1 .05L.3 -.05L.4 -.04', 0.4), '#fff1a8', 0.06);
  }),
  projector: drawing(1, 0.8, (brush) => {
    for (const y of [-0.22, 0.22]) outlined(brush, slab(0.18, y, 0.46, 0.15, 0.06), '#c9d4e5');
    outlined(brush, slab(-0.16, 0, 0.54, 0.66, 0.12), CASING);
  }),
  bridge: band(4, 0.7, (brush) => {
    fill(
      brush,
      slab(0, 0, 9, 0.7),
      blend(brush.createLinearGradient(0, -0.35, 0, 0.35), ...[0, 0.5, 0].map((alpha) => css(COLOUR.bridge, alpha))),
    );
    fill(brush, slab(0, 0, 9, 0.28), '#0f6fb4');
    fill(brush, slab(0, 0, 9, 0.19), css(COLOUR.bridge));
    stroke(brush, repeated('M0 -.07L.2 .07L.4 -.07', 0.4), white(0.9), 0.045);
  }),
  gust: band(3, 2, (brush) => {
    stroke(brush, repeated('M-.2 .42L.2 0L-.2 -.42', 1.5), WHITE, 0.13);
    stroke(brush, repeated('M-1.3 .74h.9M.5 .58h.5M-.9 -.6h.5M.3 -.78h1', 3), white(0.75), 0.05);
  }),
  /** The grille that a wind comes out of, lying along x. */
  grille: band(1, 0.3, (brush) => {
    fill(brush, slab(0, 0, 9, 9), INK);
    fill(brush, repeated('M.04 -.1h.12v.3h-.12Z', 0.2), WHITE);
  }),
  fan: drawing(1, 1, (brush) => {
    outlined(brush, disc(0, 0, 0.46), '#8493ad');
    fill(brush, disc(0, 0, 0.39), INK);
    for (let blade = 0; blade < 4; blade++) {
      brush.rotate(Math.PI / 2);
      fill(brush, new Path2D('M0 0Q.2 -.16 .35 -.04Q.34 .2 0 0'), WHITE);
    }
  }),
  /** Where a burning beam would go. */
  thorns: band(4, 0.4, (brush) => fill(brush, repeated('M0 -.04h.2l-.17 .2ZM.2 .04h.2l-.17 -.2Z', 0.8), WHITE)),
  coil: drawing(0.6, 0.6, (brush) => {
    const wire = new Path2D('M-.2 -.25L.2 -.15L-.2 -.05L.2 .05L-.2 .15L.2 .25');
    stroke(brush, wire, INK, 0.1);
    stroke(brush, wire, '#dfe7f3', 0.055);
  }),
};
