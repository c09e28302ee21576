import type { Box, Level } from '@throughline/sim';
import type { AtlasRect } from '@throughline/spaces';
import { PRESENTATIONS } from '../../elements/registry.ts';
import { type Canvas2D, clipped, roundRect } from '../art/canvas.ts';
import type { Drawing } from '../art/drawing.ts';
import { DRAWINGS } from '../art/drawings.ts';
import { NAME_TAGS, paintKeycap, paintName } from '../art/sprites/labels.ts';
import type { Theme } from '../themes/shared/theme.ts';
import { type Layout, PADDING, type PixelRect, packAtlas } from './packing.ts';
import { decalsInFront, paintBackdrop, paintDecals, ROOM_MARGIN, type Room, type RoomDecals, roomOf } from './room.ts';

/** One picture of a room and of every sprite, so that the whole world is one draw call. */
export interface Atlas {
  /** A canvas outlives a lost WebGL context. */
  readonly canvas: HTMLCanvasElement;
  /** Paints the name of the grab key, and the players' names by seat. */
  paintLabels(grabLabel: string, names: readonly string[]): void;
  /** The part of the atlas that shows a box of the room. */
  roomRect(box: Box): AtlasRect;
  readonly room: Room;
  /** Whether the level is small enough for its decals to be painted sharply into the room's picture. */
  readonly isBaked: boolean;
  /** The decals to draw as sprites: those in front of windows and sky, or all of them if none is baked. */
  readonly loose: RoomDecals;
  /** Where one of `ALL_SPRITES`, a loose decal's drawing or one of the place's own is in the atlas. */
  rectOf(drawing: Drawing): AtlasRect;
}

/** Pixels on a side of the room's picture, at most. With the sprites below, it fits any GPU's 4,096. */
const MAX_ROOM_PIXELS = { width: 4096, height: 1920 };

/** The most pixels on a side, and to the metre, of a room's picture that holds only the backdrop. */
const MAX_BACKDROP_PIXELS = { width: 4096, height: 1536, perMetre: 12 };

/** The pixels that a place's drawings may take, in all and in height. Past that, the largest get coarser. */
const PLACE_PIXELS = { area: 2_800_000, height: 480 };

/** Square metres up to which a place's drawing is as sharp as a sprite. A larger one matches the screen. */
const SMALL_AREA = 3;

/** Pixels in a row of sprites, at the least. */
const LEAST_WIDTH = 2048;

/** Sprites are painted at twice the screen's density, up to this, so that they stay crisp when they turn. */
const MAX_SPRITE_PIXELS_PER_METRE = 120;

/** The shared sprites, and every element's own. */
const ALL_SPRITES: readonly Drawing[] = [
  ...Object.values(DRAWINGS),
  ...Object.values(PRESENTATIONS).flatMap(({ sprites = {} }) => Object.values(sprites)),
];

interface AtlasPlan extends Layout, Pick<Atlas, 'room' | 'isBaked' | 'loose'> {
  /** Pixels to the metre in the room's picture. */
  readonly density: number;
}

/** Decides what goes where, without painting anything. */
export function planAtlas(level: Level, theme: Theme, pixelsPerMetre: number): AtlasPlan {
  const room = roomOf(level, theme);
  const [across, up] = [level.grid.width + 2 * ROOM_MARGIN, level.grid.height + 2 * ROOM_MARGIN];
  const fit = ({ width, height }: typeof MAX_ROOM_PIXELS): number => Math.min(width / across, height / up);
  const isBaked = pixelsPerMetre <= fit(MAX_ROOM_PIXELS);
  const loose = isBaked ? { solid: [], wall: [], ...decalsInFront(room) } : room.decals;
  const density = isBaked ? pixelsPerMetre : Math.min(fit(MAX_BACKDROP_PIXELS), MAX_BACKDROP_PIXELS.perMetre);
  const spriteDensity = Math.min(2 * pixelsPerMetre, MAX_SPRITE_PIXELS_PER_METRE);
  const decals = [...loose.solid, ...loose.wall, ...loose.air, ...loose.edges];
  const own = [...decals.map(({ drawing }) => drawing), ...sceneryOf(theme)];
  const densities = new Map<Drawing, number>([
    ...ALL_SPRITES.map((drawing) => [drawing, spriteDensity] as const),
    ...densitiesOf(own, pixelsPerMetre, Math.max(pixelsPerMetre, spriteDensity)),
  ]);
  const leastWidth = isBaked ? Math.max(LEAST_WIDTH, Math.ceil(across * density)) : MAX_ROOM_PIXELS.width;
  return { room, isBaked, loose, density, ...packAtlas(densities, leastWidth, Math.ceil(up * density)) };
}

export function paintAtlas(level: Level, theme: Theme, pixelsPerMetre: number): Atlas {
  const { room, isBaked, loose, density, spots, ...size } = planAtlas(level, theme, pixelsPerMetre);
  const [across, up] = [level.grid.width + 2 * ROOM_MARGIN, level.grid.height + 2 * ROOM_MARGIN];
  const canvas = Object.assign(document.createElement('canvas'), size);
  // The picture goes to WebGL once, which is quicker from a canvas in main memory.
  const ctx = canvas.getContext('2d', { willReadFrequently: true }) as Canvas2D;

  ctx.setTransform(density, 0, 0, -density, ROOM_MARGIN * density, (up - ROOM_MARGIN) * density);
  // Nothing is painted over a top that is open to the sky.
  const painted = up - (level.file.sky ? ROOM_MARGIN : 0);
  clipped(ctx, roundRect(across / 2 - ROOM_MARGIN, painted / 2 - ROOM_MARGIN, across, painted), () => {
    paintBackdrop(ctx, room);
    const inFront = new Set(loose.air);
    const air = room.decals.air.filter((decal) => !inFront.has(decal));
    if (isBaked) paintDecals(ctx, room.faces, { ...room.decals, air });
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
    room,
    isBaked,
    loose,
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

/** The drawings of a place that lie outside the room, or move. */
function sceneryOf({ land, props, heavens = [], distance, weather }: Theme): Drawing[] {
  const outside = props.filter(({ on }) => on === 'skyline' || on === 'rock').flatMap(({ drawings }) => drawings);
  const ground = [land.edge, land.strata ?? [], land.lights ?? []].flat();
  return [...ground, ...outside, ...[...heavens, ...distance, ...weather].map(({ drawing }) => drawing)];
}

/** Each drawing, smallest first, takes what it needs up to an even share of the pixels that are left. */
function densitiesOf(all: readonly Drawing[], forLarge: number, forSmall: number): [Drawing, number][] {
  const areaOf = ({ width, height }: Drawing): number => width * height;
  const drawings = [...new Set(all)];
  let left = PLACE_PIXELS.area;
  return drawings
    .sort((a, b) => areaOf(a) - areaOf(b))
    .map((drawing, index) => {
      const density = Math.min(
        areaOf(drawing) > SMALL_AREA ? forLarge : forSmall,
        Math.sqrt(left / (drawings.length - index) / areaOf(drawing)),
        (LEAST_WIDTH - 3 * PADDING) / drawing.width,
        PLACE_PIXELS.height / drawing.height,
      );
      left -= areaOf(drawing) * density ** 2;
      return [drawing, density];
    });
}
