import { vec } from '@throughline/sim';
import { type Brush, blend, disc, fill, letter, slab, stroke } from '../brush.ts';
import { COLOUR, css } from '../palette.ts';
import { badge, band, CASING, type Drawing, drawing, INK, outlined, repeated, WHITE } from './kit.ts';

/** A logic gate's sign, over its name. */
const symbol = (name: string, path: string): Drawing =>
  drawing(1.4, 1.2, (brush) => {
    stroke(brush, new Path2D(path), WHITE, 0.075);
    letter(brush, name, vec(0, -0.3), 0.36, WHITE, 700);
  });

const target = (brush: Brush): void => fill(brush, disc(0, 0, 0.13), INK);

export const SWITCHES = {
  needsRobot: badge((brush) => {
    stroke(brush, disc(0, 0.03, 0.22), INK, 0.08);
    fill(brush, disc(0.05, 0.05, 0.09), INK);
    for (const x of [-0.13, 0.13]) fill(brush, slab(x, -0.26, 0.18, 0.09, 0.04), INK);
  }),
  needsWeight: badge((brush) => fill(brush, slab(0, 0, 0.44, 0.44, 0.07), INK)),
  /** Everything that is waiting shows a ring, and everything that is on a tick. */
  lampOff: drawing(0.7, 0.7, (brush) => {
    fill(brush, disc(0, 0, 0.32), INK);
    stroke(brush, disc(0, 0, 0.19), css(COLOUR.off), 0.1);
  }),
  lampOn: drawing(0.7, 0.7, (brush) => {
    outlined(brush, disc(0, 0, 0.29), css(COLOUR.on));
    stroke(brush, new Path2D('M-.14 0L-.04 -.11L.14 .11'), INK, 0.09);
  }),
  buttonBase: drawing(1.4, 1.4, (brush) => {
    outlined(brush, slab(0, 0, 1.28, 1.28, 0.36), CASING);
    fill(brush, disc(0, 0, 0.55), INK);
  }),
  buttonUp: drawing(0.9, 0.9, (brush) => {
    fill(brush, disc(0, -0.04, 0.37), '#b9820f');
    fill(brush, disc(0, 0.04, 0.36), blend(brush.createLinearGradient(0, 0.4, 0, -0.3), '#ffe9a3', css(COLOUR.off)));
    stroke(brush, new Path2D('M-.11 .16A.17 .17 0 1 1 .11 .16M0 .05V.24'), INK, 0.07);
  }),
  cells: band(1, 0.3, (brush) => {
    fill(brush, slab(0, 0, 9, 9), INK);
    fill(brush, repeated('M.03 -.1h.19v.2h-.19Z', 0.25), WHITE);
  }),
  unlit: badge((brush) => {
    target(brush);
    stroke(brush, disc(0, 0, 0.27), INK, 0.07);
  }),
  lit: badge((brush) => {
    target(brush);
    for (let ray = 0; ray < 8; ray++) {
      brush.rotate(Math.PI / 4);
      stroke(brush, new Path2D('M.22 0H.32'), INK, 0.07);
    }
  }),
  /** The right-hand one of two that stand on a floor and hold something between them. */
  jaw: drawing(0.5, 0.6, (brush) => outlined(brush, new Path2D('M-.2 -.25L.06 .24H.2V-.25Z'), CASING)),
  /** The end of a speed gate, which looks along x. */
  sensor: drawing(0.7, 1, (brush) => {
    outlined(brush, new Path2D('M0 .36L.29 .2V-.2L0 -.36Z'), WHITE);
    outlined(brush, slab(-0.12, 0, 0.32, 0.86, 0.1), CASING);
  }),
  chequers: band(2, 0.4, (brush) => fill(brush, repeated('M0 0h.2v.2h-.2ZM.2 0h.2v-.2h-.2Z', 0.4), WHITE)),
  chip: drawing(1.6, 1.4, (brush) => outlined(brush, slab(0, 0, 1.44, 1.24, 0.22), WHITE)),
  all: symbol('ALL', 'M-.18 .43H.02A.21 .21 0 0 0 .02 .01H-.18ZM-.38 .33h.2M-.38 .11h.2M.23 .22h.16'),
  any: symbol(
    'ANY',
    'M-.22 .43Q.12 .43 .25 .22Q.12 .01 -.22 .01Q-.08 .22 -.22 .43M-.38 .33h.2M-.38 .11h.2M.25 .22h.14',
  ),
  not: symbol('NOT', 'M-.2 .43L.12 .22L-.2 .01ZM-.38 .22h.18M.14 .22a.08 .08 0 1 0 0 -.001'),
  latch: symbol('LATCH', 'M-.19 .01h.38v.22h-.38ZM-.11 .23v.1a.11 .11 0 0 0 .22 0v-.1'),
  delay: symbol('DELAY', 'M-.17 .43H.17L-.17 .01H.17Z'),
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
