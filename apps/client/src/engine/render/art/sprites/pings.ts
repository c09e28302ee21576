// The icons of pings. They are white so that a tint gives them the sender's colour, and each has its own shape.

import { vec } from '@throughline/sim';
import { type Canvas2D, disc, fill, polygon, stroke } from '../canvas.ts';
import { type Drawing, INK, WHITE } from '../drawing.ts';

/** A dark edge keeps a line readable on a white wall. */
function edged(ctx: Canvas2D, path: Path2D, width: number): void {
  stroke(ctx, path, INK, width + 0.14);
  stroke(ctx, path, WHITE, width);
}

export const PING_DRAWINGS = {
  /** An eye, wide and open, so that it hides little of what it points at. */
  lookPing: {
    width: 2,
    height: 1.3,
    paint(ctx) {
      edged(ctx, new Path2D('M-.82 0Q0 .95 .82 0Q0 -.95 -.82 0Z'), 0.13);
      edged(ctx, disc(0, 0, 0.1), 0.2);
    },
  },
  /** A tall ring, with the arms of a gun's sight. */
  portalPing: {
    width: 1.9,
    height: 2.1,
    paint(ctx) {
      const crosshair = new Path2D('M-.78 0H-.24M.24 0H.78');
      crosshair.moveTo(0.48, 0);
      crosshair.ellipse(0, 0, 0.48, 0.86, 0, 0, 2 * Math.PI);
      edged(ctx, crosshair, 0.13);
    },
  },
  /** It points along x. */
  pingArrow: {
    width: 0.9,
    height: 1.1,
    paint(ctx) {
      const head = polygon([vec(0.34, 0), vec(-0.3, 0.44), vec(-0.14, 0), vec(-0.3, -0.44)]);
      stroke(ctx, head, INK, 0.14);
      fill(ctx, head, WHITE);
    },
  },
} satisfies Record<string, Drawing>;
