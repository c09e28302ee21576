import type { Box, Level } from '@throughline/sim';
import type { AtlasRect } from '@throughline/spaces';
import { PRESENTATIONS } from '../../elements/registry.ts';
import { type Canvas2D, clipped, roundRect } from '../art/canvas.ts';
import type { RoomDecals } from '../art/decal.ts';
import type { Drawing } from '../art/drawing.ts';
import { DRAWINGS } from '../art/drawings.ts';
import { NAME_TAGS, paintKeycap, paintName } from '../art/sprites/labels.ts';
import { PADDING, type PixelRect, packAtlas } from './packing.ts';
import { ROOM_MARGIN, roomArtOf } from './room.ts';

/** One picture of a room and of every sprite, so that the whole world is one draw call. */
export interface Atlas {
  /** A canvas outlives a lost WebGL context. */
  readonly canvas: HTMLCanvasElement;
  /** Paints the name of the grab key, and the players' names by seat. */
  paintLabels(grabLabel: string, names: readonly string[]): void;
  /** The part of the atlas that shows a box of the room. */
  roomRect(box: Box): AtlasRect;
  /** The decals to draw as sprites, if the level is too large to bake them sharply into the room's picture. */
  readonly unbaked: RoomDecals | null;
  /** Where one of `ALL_SPRITES`, or the drawing of an unbaked decal, is in the atlas. */
  rectOf(drawing: Drawing): AtlasRect;
}

/** Pixels on a side of the room's picture, at most. With the sprites below, it fits any GPU's 4,096. */
export const MAX_ROOM_PIXELS = { width: 4096, height: 3072 };

/** The most pixels on a side, and to the metre, of a room's picture that holds only the backdrop. */
const MAX_BACKDROP_PIXELS = { width: 4096, height: 1536, perMetre: 12 };

/** The pixels that unbaked decals may take, in all and in height. Past that, the largest get coarser. */
const UNBAKED_PIXELS = { area: 2_500_000, height: 768 };

/** Pixels in a row of sprites, at the least. */
const LEAST_WIDTH = 2048;

/** Sprites are painted at twice the screen's density, up to this, so that they stay crisp when they turn. */
export const MAX_SPRITE_PIXELS_PER_METRE = 120;

/** The shared sprites, and every element's own. */
export const ALL_SPRITES: readonly Drawing[] = [
  ...Object.values(DRAWINGS),
  ...Object.values(PRESENTATIONS).flatMap(({ sprites = {} }) => Object.values(sprites)),
];

export function paintAtlas(level: Level, pixelsPerMetre: number): Atlas {
  const room = roomArtOf(level);
  const [across, up] = [level.grid.width + 2 * ROOM_MARGIN, level.grid.height + 2 * ROOM_MARGIN];
  const fit = ({ width, height }: typeof MAX_ROOM_PIXELS): number => Math.min(width / across, height / up);
  const unbaked = pixelsPerMetre > fit(MAX_ROOM_PIXELS) ? room.decals : null;
  const density = unbaked ? Math.min(fit(MAX_BACKDROP_PIXELS), MAX_BACKDROP_PIXELS.perMetre) : pixelsPerMetre;
  const spriteDensity = Math.min(2 * pixelsPerMetre, MAX_SPRITE_PIXELS_PER_METRE);
  const densities = new Map<Drawing, number>([
    ...ALL_SPRITES.map((drawing) => [drawing, spriteDensity] as const),
    ...(unbaked ? densitiesOf(unbaked, Math.max(pixelsPerMetre, spriteDensity)) : []),
  ]);
  const leastWidth = unbaked ? MAX_ROOM_PIXELS.width : Math.max(LEAST_WIDTH, Math.ceil(across * density));
  const { spots, ...size } = packAtlas(densities, leastWidth, Math.ceil(up * density));
  const canvas = Object.assign(document.createElement('canvas'), size);
  // The picture goes to WebGL once, which is quicker from a canvas in main memory.
  const ctx = canvas.getContext('2d', { willReadFrequently: true }) as Canvas2D;

  ctx.setTransform(density, 0, 0, -density, ROOM_MARGIN * density, (up - ROOM_MARGIN) * density);
  clipped(ctx, roundRect(across / 2 - ROOM_MARGIN, up / 2 - ROOM_MARGIN, across, up), () => {
    room.paintBackdrop(ctx);
    if (!unbaked) room.paintDecals(ctx);
  });
  const paintAt = ({ width, height, bleeds, paint }: Drawing, spot: PixelRect): void => {
    const scale = spot.width / width;
    ctx.setTransform(scale, 0, 0, -scale, spot.x + spot.width / 2, spot.y + spot.height / 2);
    const spill = bleeds ? PADDING / scale : 0;
    clipped(ctx, roundRect(0, 0, width + spill, height + spill), () => {
      ctx.clearRect(-width, -height, 2 * width, 2 * height);
      paint(ctx);
    });
  };
  for (const [drawing, spot] of spots) paintAt(drawing, spot);

  const rectAt = ({ x, y, width, height }: PixelRect): AtlasRect => ({
    u: x / canvas.width,
    v: y / canvas.height,
    width: width / canvas.width,
    height: height / canvas.height,
  });
  const spotOf = (drawing: Drawing): PixelRect => spots.get(drawing) as PixelRect;
  const rects = new Map([...spots].map(([drawing, spot]) => [drawing, rectAt(spot)]));
  const rectOf = (drawing: Drawing): AtlasRect => {
    const rect = rects.get(drawing);
    if (!rect) throw new Error("A drawing is not in the atlas. List it in its element's `sprites`.");
    return rect;
  };
  return {
    canvas,
    unbaked,
    rectOf,
    paintLabels(grabLabel, names) {
      for (const [seat, tag] of NAME_TAGS.entries()) {
        paintAt({ ...DRAWINGS[tag], paint: (plate) => paintName(plate, names[seat] ?? '') }, spotOf(DRAWINGS[tag]));
      }
      paintAt({ ...DRAWINGS.grabKey, paint: (keycap) => paintKeycap(keycap, grabLabel) }, spotOf(DRAWINGS.grabKey));
    },
    roomRect: ({ left, bottom, right, top }) =>
      rectAt({
        x: (left + ROOM_MARGIN) * density,
        y: (up - ROOM_MARGIN - top) * density,
        width: (right - left) * density,
        height: (top - bottom) * density,
      }),
  };
}

/** Each drawing, smallest first, takes what it needs up to an even share of the pixels that are left. */
function densitiesOf({ solid, air, edges }: RoomDecals, pixelsPerMetre: number): [Drawing, number][] {
  const areaOf = ({ width, height }: Drawing): number => width * height;
  const drawings = [...new Set([...solid, ...air, ...edges].map(({ drawing }) => drawing))];
  let left = UNBAKED_PIXELS.area;
  return drawings
    .sort((a, b) => areaOf(a) - areaOf(b))
    .map((drawing, index) => {
      const density = Math.min(
        pixelsPerMetre,
        Math.sqrt(left / (drawings.length - index) / areaOf(drawing)),
        (MAX_ROOM_PIXELS.width - 3 * PADDING) / drawing.width,
        UNBAKED_PIXELS.height / drawing.height,
      );
      left -= areaOf(drawing) * density ** 2;
      return [drawing, density];
    });
}
