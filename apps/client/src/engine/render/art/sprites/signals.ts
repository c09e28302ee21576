import { ZERO } from '@throughline/sim';
import { disc, drawText, fill, roundRect, stroke } from '../canvas.ts';
import { CASING, type Drawing, drawing, INK, outlined, pattern, repeated, WHITE } from '../drawing.ts';
import { COLOUR, css } from '../palette.ts';

const mark = (path: string): Drawing =>
  drawing(0.6, 0.6, (ctx) => {
    fill(ctx, new Path2D(path), WHITE);
    stroke(ctx, new Path2D(path), WHITE, 0.04);
  });

/** What tells one switch from another. Plainer shapes already stand for portals' ends, colours and cubes. */
const MARKS = {
  markStar: mark(
    'M0 .22L.055 .075L.21 .068L.089 -.029L.129 -.178L0 -.093L-.129 -.178L-.089 -.029L-.21 .068L-.055 .075Z',
  ),
  markHeart: mark('M0 -.19C-.36 .06 -.12 .27 0 .09C.12 .27 .36 .06 0 -.19Z'),
  markBolt: mark('M.06 .22L-.14 -.03H-.01L-.06 -.22L.14 .03H.01Z'),
  markDrop: mark('M0 .22L.115 .01A.135 .135 0 1 0 -.115 .01Z'),
  markCrown: mark('M-.17 -.13h.34V.13L.08 0L0 .15L-.08 0L-.17 .13Z'),
};

export const MARK_NAMES = Object.keys(MARKS) as (keyof typeof MARKS)[];

const lettering = (text: string, width: number): Drawing =>
  drawing(width, 0.7, (ctx) => drawText(ctx, text, ZERO, 0.48, WHITE, 700));

/** `shift` is metres to the right, which leave room for an open shackle. */
const padlock = (shackle: string, shift: number): Drawing =>
  drawing(0.8, 0.8, (ctx) => {
    ctx.translate(shift, 0);
    stroke(ctx, new Path2D(shackle), WHITE, 0.075);
    fill(ctx, roundRect(0, -0.13, 0.46, 0.34, 0.06), WHITE);
    fill(ctx, roundRect(0, -0.13, 0.07, 0.15, 0.035), INK);
  });

/** Wires, pips, and the parts that several switches and gates share. */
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
    fill(ctx, roundRect(0, 0, 9, 0.13), css(COLOUR.ink, 0.55));
    stroke(ctx, repeated('M.2 0h.1', 0.5), css(COLOUR.off, 0.8), 0.07);
  }),
  wireOpposed: pattern(4, 0.3, (ctx) => {
    fill(ctx, roundRect(0, 0, 9, 0.13), css(COLOUR.ink, 0.55));
    stroke(ctx, repeated('M.18 -.07l.14 .14m-.14 0l.14 -.14', 0.5), css(COLOUR.refused, 0.9), 0.05);
  }),
  wireOn: pattern(4, 0.6, (ctx) => {
    // Thin, beaded and with no halo, so that it is never taken for a beam.
    fill(ctx, roundRect(0, 0, 9, 0.13), '#333');
    fill(ctx, roundRect(0, 0, 9, 0.07), '#bbb');
    stroke(ctx, repeated('M.3 0h.04', 1), WHITE, 0.15);
  }),

  pipOff: drawing(0.9, 0.9, (ctx) => {
    fill(ctx, disc(0, 0, 0.42), '#1c2029');
    stroke(ctx, disc(0, 0, 0.34), WHITE, 0.06);
  }),
  pipOn: drawing(0.9, 0.9, (ctx) => outlined(ctx, disc(0, 0, 0.39), WHITE)),
  pipStrike: drawing(0.9, 0.9, (ctx) => {
    const strike = new Path2D('M-.31 -.31L-.17 -.17M.17 .17L.31 .31');
    stroke(ctx, new Path2D('M-.17 -.17L.17 .17'), WHITE, 0.035);
    stroke(ctx, strike, INK, 0.12);
    stroke(ctx, strike, WHITE, 0.07);
  }),
  ...MARKS,
  markUnseen: lettering('?', 0.5),
  padlockOpen: padlock('M-.13 0V.2A.13 .13 0 0 1 -.39 .2V.14', 0.08),
  padlockShut: padlock('M-.13 0V.13A.13 .13 0 0 0 .13 .13V0', 0),
  hourglass: mark('M-.15 .19H.15L-.15 -.19H.15Z'),
  wordAnd: lettering('&', 0.46),
  wordOr: lettering('or', 0.6),
  wordOne: lettering('just 1 of', 1.95),
  wordNot: lettering('not', 0.85),
  wordOpen: lettering('(', 0.22),
  wordClose: lettering(')', 0.22),
  wordReset: lettering('reset', 1.3),
};
