import { disc, fill, slab, stroke, within } from '../brush.ts';
import { drawing, INK, OUTLINE, outlined, STEEL, WHITE, white } from '../drawing.ts';
import { COLOUR, css } from '../palette.ts';

export const ROBOT = {
  shell: drawing(1.2, 1.2, (brush) => {
    const ball = disc(0, 0, 0.52);
    fill(brush, ball, '#b4bccb');
    within(brush, ball, () => {
      fill(brush, disc(-0.05, 0.12, 0.53), WHITE);
      stroke(brush, disc(0, 0.62, 0.92), css(COLOUR.ink, 0.35), 0.035);
    });
    stroke(brush, ball, INK, OUTLINE);
  }),
  shine: drawing(1.2, 1.2, (brush) => stroke(brush, new Path2D('M-.37 .18A.42 .42 0 0 0 -.12 .39'), white(0.75), 0.07)),
  visor: drawing(0.7, 0.7, (brush) => {
    fill(brush, disc(0, 0, 0.3), WHITE);
    fill(brush, disc(0, 0, 0.245), INK);
  }),
  foot: drawing(0.45, 0.3, (brush) => outlined(brush, slab(0, 0, 0.32, 0.16, 0.08), '#eef2f8')),
  gun: drawing(0.7, 0.4, (brush) => {
    outlined(brush, slab(0.14, 0, 0.3, 0.15, 0.04), STEEL);
    outlined(brush, slab(-0.08, 0, 0.4, 0.26, 0.12), '#f4f7fb');
  }),
};
