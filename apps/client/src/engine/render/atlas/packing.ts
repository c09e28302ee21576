// Where each drawing goes in the atlas.

import type { Drawing } from '../art/drawing.ts';

/** Pixels on a side of the largest texture that every GPU takes. */
const MAX_SIDE = 4096;

/** Pixels round each sprite, so that neighbours don't run together in the first few mipmaps. */
export const PADDING = 8;

export interface PixelRect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly spots: ReadonlyMap<Drawing, PixelRect>;
  readonly width: number;
  readonly height: number;
}

/** Packs drawings under the room's picture, in rows no wider than `width` unless that would make the atlas too tall. */
export function packAtlas(densities: ReadonlyMap<Drawing, number>, width: number, roomHeight: number): Layout {
  const spots = packRows(densities, width, roomHeight + 2 * PADDING);
  const height = Math.max(...[...spots.values()].map(({ y, height }) => Math.ceil(y + height))) + PADDING;
  return height > MAX_SIDE && width < MAX_SIDE ? packAtlas(densities, MAX_SIDE, roomHeight) : { spots, width, height };
}

/** Lays drawings out in rows from `top` down, tallest first, each at its own pixels to the metre. */
function packRows(densities: ReadonlyMap<Drawing, number>, rowWidth: number, top: number): Map<Drawing, PixelRect> {
  let [x, y, nextRow] = [PADDING, top, top];
  const sized = [...densities].map(([drawing, density]) => ({
    drawing,
    width: drawing.width * density,
    height: drawing.height * density,
  }));
  return new Map(
    sized
      .sort((a, b) => b.height - a.height)
      .map(({ drawing, width, height }) => {
        if (x + width + PADDING > rowWidth) [x, y] = [PADDING, nextRow];
        const spot = { x, y, width, height };
        x += Math.ceil(width) + 2 * PADDING;
        nextRow = Math.max(nextRow, y + Math.ceil(height) + 2 * PADDING);
        return [drawing, spot];
      }),
  );
}
