import type { Box, Level } from '@throughline/sim';
import type { Frame } from '@throughline/spaces';
import { type Brush, slab, within } from './brush.ts';
import { DRAWINGS, type Drawing, type DrawingName, paintKeycap } from './drawings.ts';
import { paintRoom, ROOM_MARGIN } from './room.ts';

/** One picture of a room and of every sprite, so that the whole world is one draw call. */
export interface Atlas {
  /** A canvas outlives a lost WebGL context. */
  readonly canvas: HTMLCanvasElement;
  readonly frames: Readonly<Record<DrawingName, Frame>>;
  /** Paints the name of the key that grabs. */
  letter(grabLabel: string): void;
  /** The frame that shows part of the room. */
  roomFrame(box: Box): Frame;
}

/** Pixels on a side of the room's picture, at most. With the sprites below, it fits any GPU's 4,096. */
const MAX_ROOM_PIXELS = { width: 4096, height: 3072 };

/** Pixels in a row of sprites, at the least. */
const LEAST_WIDTH = 1024;

/** Sprites are painted at twice the screen's density, up to this, so that they stay crisp when they turn. */
const MAX_SPRITE_PIXELS_PER_METRE = 160;

/** Pixels round each sprite, so that neighbours don't run together in the first few mipmaps. */
const PADDING = 8;

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function paintAtlas(level: Level, pixelsPerMetre: number): Atlas {
  const [across, up] = [level.grid.width + 2 * ROOM_MARGIN, level.grid.height + 2 * ROOM_MARGIN];
  const density = Math.min(pixelsPerMetre, MAX_ROOM_PIXELS.width / across, MAX_ROOM_PIXELS.height / up);
  const spriteDensity = Math.min(2 * pixelsPerMetre, MAX_SPRITE_PIXELS_PER_METRE);
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(LEAST_WIDTH, Math.ceil(across * density));
  const spots = shelve(canvas.width, Math.ceil(up * density) + 2 * PADDING, spriteDensity);
  canvas.height = Math.max(...spots.map(([, , { y, height }]) => Math.ceil(y + height))) + PADDING;

  // The picture goes to WebGL once, which is quicker from a canvas in main memory.
  const brush = canvas.getContext('2d', { willReadFrequently: true }) as Brush;
  brush.setTransform(density, 0, 0, -density, ROOM_MARGIN * density, (up - ROOM_MARGIN) * density);
  within(brush, slab(across / 2 - ROOM_MARGIN, up / 2 - ROOM_MARGIN, across, up), () => paintRoom(brush, level));
  const paintAt = ({ width, height, bleeds, paint }: Drawing, spot: Spot): void => {
    brush.setTransform(spriteDensity, 0, 0, -spriteDensity, spot.x + spot.width / 2, spot.y + spot.height / 2);
    const spill = bleeds ? PADDING / spriteDensity : 0;
    within(brush, slab(0, 0, width + spill, height + spill), () => {
      brush.clearRect(-width, -height, 2 * width, 2 * height);
      paint(brush);
    });
  };
  for (const [, drawing, spot] of spots) paintAt(drawing, spot);

  const frameOf = ({ x, y, width, height }: Spot): Frame => ({
    u: x / canvas.width,
    v: y / canvas.height,
    width: width / canvas.width,
    height: height / canvas.height,
  });
  return {
    canvas,
    letter(grabLabel) {
      const [, drawing, spot] = spots.find(([name]) => name === 'grabKey') as (typeof spots)[number];
      paintAt({ ...drawing, paint: (keycap) => paintKeycap(keycap, grabLabel) }, spot);
    },
    frames: Object.fromEntries(spots.map(([name, , spot]) => [name, frameOf(spot)])) as Atlas['frames'],
    roomFrame: ({ left, bottom, right, top }) =>
      frameOf({
        x: (left + ROOM_MARGIN) * density,
        y: (up - ROOM_MARGIN - top) * density,
        width: (right - left) * density,
        height: (top - bottom) * density,
      }),
  };
}

/** Lays the drawings out in rows from `top` down, tallest first. */
function shelve(rowWidth: number, top: number, density: number): [string, Drawing, Spot][] {
  let [x, y, nextRow] = [PADDING, top, top];
  return Object.entries<Drawing>(DRAWINGS)
    .sort(([, a], [, b]) => b.height - a.height)
    .map(([name, drawing]) => {
      const [width, height] = [drawing.width * density, drawing.height * density];
      if (x + width + PADDING > rowWidth) [x, y] = [PADDING, nextRow];
      const spot = { x, y, width, height };
      x += Math.ceil(width) + 2 * PADDING;
      nextRow = Math.max(nextRow, y + Math.ceil(height) + 2 * PADDING);
      return [name, drawing, spot];
    });
}
