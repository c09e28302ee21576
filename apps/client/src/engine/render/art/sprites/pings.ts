// The signs of a ping. They are white, to take their sender's colour, and differ in outline so that they need none.

import { vec } from '@throughline/sim';
import { type Brush, disc, fill, polygon, stroke } from '../brush.ts';
import { type Drawing, INK, WHITE } from '../drawing.ts';

/** A dark edge keeps a line readable on a white wall. */
function edged(brush: Brush, path: Path2D, width: number): void {
  stroke(brush, path, INK, width + 0.14);
  stroke(brush, path, WHITE, width);
}

export const PING_DRAWINGS = {
  /** An eye, wide and open, so that it hides little of what it points at. */
  lookPing: {
    width: 2,
    height: 1.3,
    paint(brush) {
      edged(brush, new Path2D('M-.82 0Q0 .95 .82 0Q0 -.95 -.82 0Z'), 0.13);
      edged(brush, disc(0, 0, 0.1), 0.2);
    },
  },
  /** A tall ring, with the arms of a gun's sight. */
  portalPing: {
    width: 1.9,
    height: 2.1,
    paint(brush) {
      const crosshair = new Path2D('M-.78 0H-.24M.24 0H.78');
      crosshair.moveTo(0.48, 0);
      crosshair.ellipse(0, 0, 0.48, 0.86, 0, 0, 2 * Math.PI);
      edged(brush, crosshair, 0.13);
    },
  },
  /** It points along x. */
  pingArrow: {
    width: 0.9,
    height: 1.1,
    paint(brush) {
      const head = polygon([vec(0.34, 0), vec(-0.3, 0.44), vec(-0.14, 0), vec(-0.3, -0.44)]);
      stroke(brush, head, INK, 0.14);
      fill(brush, head, WHITE);
    },
  },
} satisfies Record<string, Drawing>;
