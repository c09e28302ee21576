import { IDENTITY, type Transform, type Vec } from '@throughline/sim';
import { type Brush, polygon, slab } from './brush.ts';
import type { Drawing } from './drawing.ts';

/** One use of a drawing in the still room. All of a room that has a sharp edge is made of these. */
export interface Fitting {
  readonly drawing: Drawing;
  /** From the drawing's metres to the level's. */
  readonly place: Transform;
  /** A convex outline, outside which it doesn't show. */
  readonly within?: readonly Vec[];
}

/** A room's fittings, in the order in which they are drawn. */
export interface Fittings {
  readonly solid: readonly Fitting[];
  /** These show only over the air. */
  readonly air: readonly Fitting[];
  readonly edges: readonly Fitting[];
}

/** A drawing centred on a point, upright, and `stretch` times its own width. */
export function fitted(drawing: Drawing, { x, y }: Vec, stretch = 1): Fitting {
  return { drawing, place: { ...IDENTITY, a: stretch, e: x, f: y } };
}

/** Metres: about two pixels. */
const OVERLAP = 0.08;

export function paintFitting(brush: Brush, { drawing, place: { a, b, c, d, e, f }, within }: Fitting): void {
  brush.save();
  if (within) brush.clip(polygon(within));
  brush.transform(a, b, c, d, e, f);
  // One strip overlaps the next a little, since two soft edges would leave a seam.
  brush.clip(slab(0, 0, drawing.width + (within ? OVERLAP : 0), drawing.height));
  drawing.paint(brush);
  brush.restore();
}
