import { EXIT_SIZE, vec } from '@throughline/sim';
import { blend, disc, letter, slab, stroke } from '../brush.ts';
import { CASING, drawing, outlined, STEEL, WHITE, white } from './kit.ts';

const PENNANT = 'M-.45 .26H.45L.26 0L.45 -.26H-.45Z';

export const FLOW = {
  exit: drawing(EXIT_SIZE.width, EXIT_SIZE.height, (brush) => {
    const arch = (half: number, top: number): Path2D =>
      new Path2D(`M${-half} -1.6V${top - 0.5}q0 .5 .5 .5H${half - 0.5}q.5 0 .5 -.5V-1.6Z`);
    outlined(brush, arch(1.35, 1.42), STEEL);
    outlined(
      brush,
      arch(1.08, 0.72),
      blend(brush.createLinearGradient(0, 0.7, 0, -1.5), '#16b877', '#6ff0b8', '#e2fff1'),
    );
    for (const [half, top] of [
      [0.82, 0.44],
      [0.56, 0.14],
    ] as const) {
      stroke(brush, arch(half, top), white(0.4), 0.05);
    }
    letter(brush, 'EXIT', vec(0, 1.07), 0.52, '#8dffc9', 700);
  }),
  flagpole: drawing(0.9, 2.6, (brush) => {
    outlined(brush, slab(0, 0, 0.12, 2.3), '#c9d4e5');
    outlined(brush, disc(0, 1.14, 0.11), WHITE);
    outlined(brush, new Path2D('M-.4 -1.27L-.26 -1.07H.26L.4 -1.27Z'), CASING);
  }),
  pennant: drawing(1, 0.6, (brush) => outlined(brush, new Path2D(PENNANT), WHITE)),
  /** With the arrow that means "back here". */
  unclaimed: drawing(1, 0.6, (brush) => {
    outlined(brush, new Path2D(PENNANT), WHITE);
    stroke(brush, new Path2D('M-.16 -.13H.02a.1 .1 0 0 1 0 .2H-.26m.1 .09l-.1 -.09l.1 -.09'), STEEL, 0.06);
  }),
};
