// The picture of a sprite, and shorthand for making one.

import { type Canvas2D, disc, fill, stroke } from './canvas.ts';
import { COLOUR, css } from './palette.ts';

/** In metres about its centre. What is painted white or grey takes its colour from a tint. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** Whether it is meant to be stretched, so that its edges must stay solid instead of fading into the padding. */
  readonly bleeds?: boolean;
  paint(ctx: Canvas2D): void;
}

export const [INK, STEEL, CASING, WHITE] = [css(COLOUR.ink), css(COLOUR.steel), css(COLOUR.casing), css(COLOUR.white)];
export const white = (alpha: number): string => css(COLOUR.white, alpha);

/** Metres: the weight of the dark line round everything that moves. */
export const OUTLINE = 0.06;

export function outlined(ctx: Canvas2D, path: Path2D, paint: string | CanvasGradient): void {
  fill(ctx, path, paint);
  stroke(ctx, path, INK, OUTLINE);
}

export const drawing = (width: number, height: number, paint: Drawing['paint']): Drawing => ({ width, height, paint });

export const badge = (paintIcon: Drawing['paint']): Drawing =>
  drawing(1, 1, (ctx) => {
    outlined(ctx, disc(0, 0, 0.44), WHITE);
    paintIcon(ctx);
  });

/** A pattern that `SpriteBatch.repeat` lays end to end. */
export const pattern = (width: number, height: number, paint: Drawing['paint']): Drawing => ({
  width,
  height,
  paint,
  bleeds: true,
});

/** Metres either side of the middle that `repeated` covers: past the ends of the longest band. */
const REPEAT_REACH = 3;

/** An SVG path, drawn again every `pitch` metres along x. */
export function repeated(path: string, pitch: number): Path2D {
  const [row, one, count] = [new Path2D(), new Path2D(path), Math.ceil(REPEAT_REACH / pitch)];
  for (let index = -count; index <= count; index++) row.addPath(one, { e: index * pitch });
  return row;
}
