import { IDENTITY, type Transform, type Vec } from '@throughline/sim';
import type { Lighting } from '@throughline/spaces';
import { type Canvas2D, polygon, roundRect } from './canvas.ts';
import type { Drawing } from './drawing.ts';

/** A drawing placed in the static room. Every part of a room that has a sharp edge is a decal. */
export interface Decal {
  readonly drawing: Drawing;
  /** From the drawing's metres to the level's. */
  readonly place: Transform;
  /** A convex outline, outside which it doesn't show. */
  readonly within?: readonly Vec[];
  /** With this it is never baked into the room's picture, which is all lit alike. */
  readonly lighting?: Lighting;
}

/** A drawing centred on a point, upright, and `stretch` times its own width. */
export function decalAt(drawing: Drawing, { x, y }: Vec, stretch = 1): Decal {
  return { drawing, place: { ...IDENTITY, a: stretch, e: x, f: y } };
}

/** Metres: about two pixels. */
const OVERLAP = 0.08;

export function paintDecal(ctx: Canvas2D, { drawing, place: { a, b, c, d, e, f }, within }: Decal): void {
  ctx.save();
  if (within) ctx.clip(polygon(within));
  ctx.transform(a, b, c, d, e, f);
  // One strip overlaps the next a little, since two soft edges would leave a seam.
  ctx.clip(roundRect(0, 0, drawing.width + (within ? OVERLAP : 0), drawing.height));
  drawing.paint(ctx);
  ctx.restore();
}
