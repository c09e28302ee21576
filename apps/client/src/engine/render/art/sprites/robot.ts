import { clipped, disc, fill, roundRect, stroke, withStops } from '../canvas.ts';
import { type Drawing, drawing, INK, OUTLINE, outlined, STEEL, WHITE, white } from '../drawing.ts';
import { COLOUR, css } from '../palette.ts';

/** A shell is pale, to be tinted, with a shaded underside and a seam. `path` is in SVG's notation, with y up. */
const shell = (path: string): Drawing =>
  drawing(1.36, 1.2, (ctx) => {
    const outline = new Path2D(path);
    fill(ctx, outline, '#a9b2c4');
    clipped(ctx, outline, () => {
      fill(ctx, disc(-0.08, 0.42, 0.8), withStops(ctx.createLinearGradient(0, 0.5, 0, -0.4), WHITE, '#e4e8f0'));
      stroke(ctx, disc(0, 0.9, 1.24), css(COLOUR.ink, 0.3), 0.03);
    });
    stroke(ctx, outline, INK, OUTLINE);
  });

/** A crest stands on the middle of its drawing, so that it can sway about that point. */
const crest = (stalks: string, tips: string): Drawing =>
  drawing(0.9, 0.9, (ctx) => {
    stroke(ctx, new Path2D(stalks), INK, 0.06);
    outlined(ctx, new Path2D(tips), WHITE);
  });

const ball = (x: number, y: number, radius: number): string => `M${x + radius} ${y}a${radius} ${radius} 0 1 0 0 .001Z`;

/** A part of a face, which is lit on a dark screen. */
const feature = (path: string, width = 0.06): Drawing =>
  drawing(0.3, 0.3, (ctx) => stroke(ctx, new Path2D(path), WHITE, width));

const solid = (path: string): Drawing =>
  drawing(0.3, 0.3, (ctx) => {
    fill(ctx, new Path2D(path), WHITE);
    stroke(ctx, new Path2D(path), WHITE, 0.03);
  });

export const ROBOT = {
  // Each seat has a shape of its own: a ball, a box, a pear and a nut.
  shell0: shell('M.56 0A.56 .52 0 1 0 .56 .001Z'),
  shell1: shell(
    'M-.3 .48H.3Q.54 .48 .54 .24V.16H.63V-.14H.54V-.26Q.54 -.5 .3 -.5H-.3Q-.54 -.5 -.54 -.26V-.14H-.63V.16H-.54V.24Q-.54 .48 -.3 .48Z',
  ),
  shell2: shell('M0 .56C.3 .56 .6 .06 .6 -.22Q.6 -.5 .25 -.5H-.25Q-.6 -.5 -.6 -.22C-.6 .06 -.3 .56 0 .56Z'),
  shell3: shell('M-.33 .49H.33L.63 0L.33 -.5H-.33L-.63 0Z'),
  crest0: crest('M0 0V.24', ball(0, 0.3, 0.09)),
  crest1: crest('M-.07 0L-.2 .24M.07 0L.2 .24', ball(-0.22, 0.27, 0.07) + ball(0.22, 0.27, 0.07)),
  crest2: crest('M0 0V.18', 'M0 .16Q.06 .42 .32 .36Q.26 .12 0 .16ZM0 .16Q-.06 .36 -.26 .3Q-.2 .12 0 .16Z'),
  crest3: crest('M0 0V.22', 'M0 .22L.32 .32Q.4 .22 .32 .14ZM0 .22L-.32 .32Q-.4 .22 -.32 .14Z'),
  face: drawing(0.9, 0.7, (ctx) => {
    const screen = roundRect(0, 0, 0.72, 0.52, 0.22);
    stroke(ctx, screen, white(0.85), 0.07);
    fill(ctx, screen, withStops(ctx.createLinearGradient(0, 0.26, 0, -0.26), '#222f49', '#0d1320'));
  }),

  // Each is the eye on the right, and the other is its mirror image.
  eyeOpen: feature('M0 -.045V.045', 0.135),
  eyeWide: drawing(0.3, 0.3, (ctx) => stroke(ctx, disc(0, 0, 0.085), WHITE, 0.065)),
  eyeHappy: feature('M-.075 -.03Q0 .13 .075 -.03', 0.065),
  eyeShut: feature('M-.075 0Q0 -.08 .075 0', 0.05),
  eyeScrewed: feature('M.07 .075L-.06 0L.07 -.075'),
  eyeSet: solid('M-.065 0L.07 .07V-.03Q0 -.12 -.065 -.04Z'),
  eyeLidded: solid('M-.07 .02H.07Q.07 -.07 0 -.07Q-.07 -.07 -.07 .02Z'),
  eyeDazed: feature('M-.065 -.065L.065 .065M-.065 .065L.065 -.065', 0.055),
  mouthSmile: feature('M-.045 .01Q0 -.035 .045 .01', 0.035),
  mouthGrin: solid('M-.07 .025H.07Q.06 -.06 0 -.06Q-.06 -.06 -.07 .025Z'),
  mouthRound: feature('M0 -.008V.008', 0.08),
  mouthWavy: feature('M-.09 -.015l.045 .03l.045 -.03l.045 .03l.045 -.03', 0.032),

  foot: drawing(0.45, 0.3, (ctx) =>
    outlined(ctx, new Path2D('M-.17 -.07H.17Q.17 .1 0 .1Q-.17 .1 -.17 -.07Z'), '#eef2f8'),
  ),
  fist: drawing(0.34, 0.34, (ctx) => outlined(ctx, disc(0, 0, 0.115), '#eef2f8')),
  /** An open hand, with its fingers up. */
  palm: drawing(0.56, 0.56, (ctx) => {
    const fingers = new Path2D('M-.06 0L-.095 .15M0 0V.18M.06 0L.095 .15M0 -.07L-.17 -.01');
    for (const [paint, more] of [
      [INK, 0.09],
      ['#f7f9fc', 0],
    ] as const) {
      stroke(ctx, fingers, paint, 0.075 + more);
      fill(ctx, disc(0, -0.04, 0.115 + more / 2), paint);
    }
  }),
  gun: drawing(0.7, 0.4, (ctx) => {
    outlined(ctx, roundRect(0.14, 0, 0.3, 0.15, 0.04), STEEL);
    outlined(ctx, roundRect(-0.08, 0, 0.4, 0.26, 0.12), '#f4f7fb');
  }),

  // What floats round a robot's head, and what it kicks up.
  snore: drawing(0.4, 0.4, (ctx) =>
    outlined(ctx, new Path2D('M-.14 .15H.14V.07L-.01 -.07H.14V-.15H-.14V-.07L.01 .07H-.14Z'), WHITE),
  ),
  sweat: drawing(0.3, 0.4, (ctx) => outlined(ctx, new Path2D('M0 .15L.085 -.01A.1 .1 0 1 0 -.085 -.01Z'), '#bdeaff')),
  quaver: drawing(0.5, 0.5, (ctx) =>
    outlined(ctx, new Path2D('M-.02 .2L.19 .12V.02L.06 .06V-.1A.11 .1 0 1 0 -.02 0Z'), WHITE),
  ),
  sparkle: drawing(0.5, 0.5, (ctx) =>
    fill(ctx, new Path2D('M0 .24Q.04 .04 .24 0Q.04 -.04 0 -.24Q-.04 -.04 -.24 0Q-.04 .04 0 .24Z'), WHITE),
  ),
  puff: drawing(0.6, 0.6, (ctx) => {
    fill(ctx, disc(0, 0, 0.3), withStops(ctx.createRadialGradient(0, 0, 0, 0, 0, 0.29), WHITE, white(0.85), white(0)));
  }),
};
