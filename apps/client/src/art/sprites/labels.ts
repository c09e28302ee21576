import { vec, ZERO } from '@throughline/sim';
import { type Brush, fill, letter, polygon, slab, stroke } from '../brush.ts';
import { COLOUR, css } from '../palette.ts';
import { type Drawing, drawing, INK, outlined, WHITE } from './kit.ts';

const tag = (text: string, width: number): Drawing =>
  drawing(width + 0.1, 0.9, (brush) => {
    fill(brush, polygon([vec(-0.16, -0.15), vec(0.16, -0.15), vec(0, -0.4)]), WHITE);
    fill(brush, slab(0, 0.1, width, 0.62, 0.2), WHITE);
    letter(brush, text, vec(0, 0.1), 0.46, INK, 700);
  });

export const LABELS = {
  you: tag('You', 1.25),
  seat0: tag('1', 0.7),
  seat1: tag('2', 0.7),
  seat2: tag('3', 0.7),
  seat3: tag('4', 0.7),
  /** Its lettering is painted later, since it depends on the player's keys. */
  grabKey: drawing(2.4, 0.9, (brush) => paintKeycap(brush, '')),
  refusal: drawing(0.7, 0.7, (brush) => {
    const cross = new Path2D('M-.17 -.17L.17 .17M-.17 .17L.17 -.17');
    stroke(brush, cross, WHITE, 0.2);
    stroke(brush, cross, css(COLOUR.refused), 0.1);
  }),
};

/** Paints `grabKey`. */
export function paintKeycap(brush: Brush, label: string): void {
  const width = Math.min(2.3, 0.4 + 0.3 * label.length);
  outlined(brush, slab(0, 0, width, 0.7, 0.16), WHITE);
  letter(brush, label, ZERO, Math.min(0.5, (1.6 * width) / label.length), INK, 700);
}
