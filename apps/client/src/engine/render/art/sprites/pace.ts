// The rings round a body whose pace has changed. They differ in shape: a clock's face, and arrows that chase each other.

import { type Canvas2D, disc, stroke } from '../canvas.ts';
import { drawing, INK, OUTLINE, WHITE } from '../drawing.ts';

/** Metres: the radius of the rings as they are painted, and the side of their drawings. */
export const PACE_RING_RADIUS = 0.85;
const SIDE = 2.2;

/** A path, and copies of it spaced evenly round the centre. */
function around(path: string, count: number): Path2D {
  const [all, one] = [new Path2D(), new Path2D(path)];
  for (let index = 0; index < count; index++) {
    const angle = (2 * Math.PI * index) / count;
    all.addPath(one, { a: Math.cos(angle), b: Math.sin(angle), c: -Math.sin(angle), d: Math.cos(angle) });
  }
  return all;
}

/** With a dark edge, so that they show on a pale wall. */
function strokeAll(ctx: Canvas2D, paths: readonly Path2D[], width: number): void {
  for (const path of paths) stroke(ctx, path, INK, width + OUTLINE);
  for (const path of paths) stroke(ctx, path, WHITE, width);
}

export const PACE_RINGS = {
  slowRing: drawing(SIDE, SIDE, (ctx) =>
    strokeAll(ctx, [disc(0, 0, PACE_RING_RADIUS), around('M.85 0H.74', 12)], 0.055),
  ),
  /** Its arrows point clockwise. */
  quickRing: drawing(SIDE, SIDE, (ctx) => {
    strokeAll(ctx, [around('M.22 .82A.85 .85 0 0 0 .85 0M.7 .16L.85 0L.98 .19M.69 -.02L.83 -.2L1 -.04', 3)], 0.065);
  }),
};
