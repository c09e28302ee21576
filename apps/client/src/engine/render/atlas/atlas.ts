import type { Box, Level } from '@throughline/sim';
import type { AtlasRect } from '@throughline/spaces';
import { PRESENTATIONS } from '../../elements/registry.ts';
import { type Brush, slab, within } from '../art/brush.ts';
import type { Drawing } from '../art/drawing.ts';
import { DRAWINGS } from '../art/drawings.ts';
import type { Fittings } from '../art/fitting.ts';
import { NAME_TAGS, paintKeycap, paintName } from '../art/sprites/labels.ts';
import { layOut, PADDING, type Spot } from './packing.ts';
import { ROOM_MARGIN, roomArtOf } from './room.ts';

/** One picture of a room and of every sprite, so that the whole world is one draw call. */
export interface Atlas {
  /** A canvas outlives a lost WebGL context. */
  readonly canvas: HTMLCanvasElement;
  /** Paints the name of the key that grabs, and the players' by seat. */
  letter(grabLabel: string, names: readonly string[]): void;
  /** The frame that shows part of the room. */
  roomFrame(box: Box): AtlasRect;
  /** What the room's picture leaves to be drawn as sprites, if the level is too large to paint sharply. */
  readonly loose: Fittings | null;
  /** Where one of `ALL_SPRITES`, or the drawing of a loose fitting, is in the atlas. */
  frameOf(drawing: Drawing): AtlasRect;
}

/** Pixels on a side of the room's picture, at most. With the sprites below, it fits any GPU's 4,096. */
export const MAX_ROOM_PIXELS = { width: 4096, height: 3072 };

/** Pixels on a side of a picture that is only a wash, and to the metre, at most. */
const MAX_WASH_PIXELS = { width: 4096, height: 1536, perMetre: 12 };

/** What the drawings of loose fittings may take: pixels in all, and in height. Past that, the largest get coarser. */
const LOOSE_PIXELS = { area: 2_500_000, height: 768 };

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
  const loose = pixelsPerMetre > fit(MAX_ROOM_PIXELS) ? room.fittings : null;
  const density = loose ? Math.min(fit(MAX_WASH_PIXELS), MAX_WASH_PIXELS.perMetre) : pixelsPerMetre;
  const spriteDensity = Math.min(2 * pixelsPerMetre, MAX_SPRITE_PIXELS_PER_METRE);
  const densities = new Map<Drawing, number>([
    ...ALL_SPRITES.map((drawing) => [drawing, spriteDensity] as const),
    ...(loose ? densitiesOf(loose, Math.max(pixelsPerMetre, spriteDensity)) : []),
  ]);
  const leastWidth = loose ? MAX_ROOM_PIXELS.width : Math.max(LEAST_WIDTH, Math.ceil(across * density));
  const { spots, ...size } = layOut(densities, leastWidth, Math.ceil(up * density));
  const canvas = Object.assign(document.createElement('canvas'), size);
  // The picture goes to WebGL once, which is quicker from a canvas in main memory.
  const brush = canvas.getContext('2d', { willReadFrequently: true }) as Brush;

  brush.setTransform(density, 0, 0, -density, ROOM_MARGIN * density, (up - ROOM_MARGIN) * density);
  within(brush, slab(across / 2 - ROOM_MARGIN, up / 2 - ROOM_MARGIN, across, up), () => {
    room.paintWash(brush);
    if (!loose) room.paintFittings(brush);
  });
  const paintAt = ({ width, height, bleeds, paint }: Drawing, spot: Spot): void => {
    const scale = spot.width / width;
    brush.setTransform(scale, 0, 0, -scale, spot.x + spot.width / 2, spot.y + spot.height / 2);
    const spill = bleeds ? PADDING / scale : 0;
    within(brush, slab(0, 0, width + spill, height + spill), () => {
      brush.clearRect(-width, -height, 2 * width, 2 * height);
      paint(brush);
    });
  };
  for (const [drawing, spot] of spots) paintAt(drawing, spot);

  const frameAt = ({ x, y, width, height }: Spot): AtlasRect => ({
    u: x / canvas.width,
    v: y / canvas.height,
    width: width / canvas.width,
    height: height / canvas.height,
  });
  const spotOf = (drawing: Drawing): Spot => spots.get(drawing) as Spot;
  const rects = new Map([...spots].map(([drawing, spot]) => [drawing, frameAt(spot)]));
  const frameOf = (drawing: Drawing): AtlasRect => {
    const rect = rects.get(drawing);
    if (!rect) throw new Error("A drawing is not in the atlas. List it in its element's `sprites`.");
    return rect;
  };
  return {
    canvas,
    loose,
    frameOf,
    letter(grabLabel, names) {
      for (const [seat, tag] of NAME_TAGS.entries()) {
        paintAt({ ...DRAWINGS[tag], paint: (plate) => paintName(plate, names[seat] ?? '') }, spotOf(DRAWINGS[tag]));
      }
      paintAt({ ...DRAWINGS.grabKey, paint: (keycap) => paintKeycap(keycap, grabLabel) }, spotOf(DRAWINGS.grabKey));
    },
    roomFrame: ({ left, bottom, right, top }) =>
      frameAt({
        x: (left + ROOM_MARGIN) * density,
        y: (up - ROOM_MARGIN - top) * density,
        width: (right - left) * density,
        height: (top - bottom) * density,
      }),
  };
}

/** Each drawing, smallest first, takes what it needs up to an even share of the pixels that are left. */
function densitiesOf({ solid, air, edges }: Fittings, pixelsPerMetre: number): [Drawing, number][] {
  const areaOf = ({ width, height }: Drawing): number => width * height;
  const drawings = [...new Set([...solid, ...air, ...edges].map(({ drawing }) => drawing))];
  let left = LOOSE_PIXELS.area;
  return drawings
    .sort((a, b) => areaOf(a) - areaOf(b))
    .map((drawing, index) => {
      const density = Math.min(
        pixelsPerMetre,
        Math.sqrt(left / (drawings.length - index) / areaOf(drawing)),
        (MAX_ROOM_PIXELS.width - 3 * PADDING) / drawing.width,
        LOOSE_PIXELS.height / drawing.height,
      );
      left -= areaOf(drawing) * density ** 2;
      return [drawing, density];
    });
}
