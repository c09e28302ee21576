// The sky and a place's distant layers, which slide past as the camera moves. They depend on the camera's outline
// alone, so the far side of a crossing is drawn with the same distance as it will have afterwards.

import { type Box, boundsOf, clamp, overlaps, type Vec, vec } from '@throughline/sim';
import { type AtlasRect, type Lighting, type RoomPiece, type Sprite, sidesOf } from '@throughline/spaces';
import { DRAWINGS } from '../art/drawings.ts';
import { COLOUR } from '../art/palette.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { steps } from '../themes/shared/random.ts';

/** The distance is smaller in a window, so that a whole landscape fits. */
const WINDOW_SCALE = 0.5;

/** Metres beyond the screen within which a window has a landscape, for the views through portals. The rest show sky. */
const WINDOW_REACH = 24;

/** The share of its sideways slide that a layer makes up and down: less, so that the horizon stays near the ground. */
const RISE = 0.35;

/** The share of a layer's height, from its bottom, that is stretched downward. */
const LOWEST_ROW = 0.01;

const middleOf = ({ left, bottom, right, top }: Box): Vec => vec((left + right) / 2, (bottom + top) / 2);

export const grown = ({ left, bottom, right, top }: Box, by: number): Box => ({
  left: left - by,
  bottom: bottom - by,
  right: right + by,
  top: top + by,
});

/** What shows in a piece of the open air. */
export function distanceOutside(atlas: Atlas, piece: RoomPiece, view: Box, seconds: number): Sprite[] {
  const [eye, { horizon }] = [middleOf(view), atlas.room.skyline];
  const rise = RISE * (eye.y - horizon + 3);
  return [skyIn(atlas, piece), ...layersIn(atlas, piece, { x: eye.x, horizon, rise, scale: 1, seconds })];
}

/** Each window has a horizon of its own, so that there is a view from the deepest cellar. */
export function viewsFromWindows(atlas: Atlas, view: Box): Sprite[] {
  const [eye, near] = [middleOf(view), grown(view, WINDOW_REACH)];
  return panesOf(atlas).flatMap(({ piece, sky }) => {
    const { box } = piece;
    if (!overlaps(box, near)) return sky;
    const horizon = Math.min(box.bottom, middleOf(box).y - 1.9);
    const rise = clamp(0.08 * (eye.y - horizon - 4), -0.6, 0.6);
    return [sky, ...layersIn(atlas, piece, { x: eye.x, horizon, rise, scale: WINDOW_SCALE, seconds: 0 })];
  });
}

const panes = new WeakMap<Atlas, { piece: RoomPiece; sky: Sprite }[]>();

function panesOf(atlas: Atlas): { piece: RoomPiece; sky: Sprite }[] {
  const known =
    panes.get(atlas) ??
    atlas.room.windows
      .map((outline) => ({ box: boundsOf(outline), cuts: sidesOf(outline) }))
      .map((piece) => ({ piece, sky: skyIn(atlas, piece) }));
  panes.set(atlas, known);
  return known;
}

function skyIn(atlas: Atlas, piece: RoomPiece): Sprite {
  return cropped(atlas.rectOf(DRAWINGS.sky), piece.box, piece, 'sky');
}

interface Viewpoint {
  readonly x: number;
  readonly horizon: number;
  /** Metres by which the farthest layer is lifted. */
  readonly rise: number;
  readonly scale: number;
  readonly seconds: number;
}

function layersIn(atlas: Atlas, piece: RoomPiece, { x, horizon, rise, scale, seconds }: Viewpoint): Sprite[] {
  const { box } = piece;
  return atlas.room.theme.distance.flatMap(({ drawing, depth, lift = 0, drift = 0, glows }) => {
    const [frame, width, lighting] = [
      atlas.rectOf(drawing),
      scale * drawing.width,
      glows ? 'nightGlow' : 'outdoors',
    ] as const;
    const [start, bottom] = [
      depth * x + drift * seconds + (atlas.room.seed % width),
      horizon + depth * rise + scale * lift,
    ];
    const lowest = { ...frame, v: frame.v + (1 - LOWEST_ROW) * frame.height, height: 0 };
    return steps(Math.floor((box.left - start) / width), Math.floor((box.right - start) / width)).flatMap((copy) => {
      const [left, right] = [start + copy * width, start + (copy + 1) * width];
      const parts: [AtlasRect, Box][] = [[frame, { left, right, bottom, top: bottom + scale * drawing.height }]];
      if (lift === 0 && box.bottom < bottom) parts.push([lowest, { left, right, bottom: box.bottom, top: bottom }]);
      return parts
        .filter(([, whole]) => overlaps(whole, box))
        .map(([part, whole]) => cropped(part, whole, piece, lighting));
    });
  });
}

/** The part of a picture over `whole` that lies in a piece. A smaller sprite is left out of more views than a cut one. */
function cropped(frame: AtlasRect, whole: Box, { box, cuts }: RoomPiece, lighting: Lighting): Sprite {
  const [left, right] = [Math.max(whole.left, box.left), Math.min(whole.right, box.right)];
  const [bottom, top] = [Math.max(whole.bottom, box.bottom), Math.min(whole.top, box.top)];
  const [across, up] = [frame.width / (whole.right - whole.left), frame.height / (whole.top - whole.bottom)];
  return {
    frame: {
      u: frame.u + (left - whole.left) * across,
      v: frame.v + (whole.top - top) * up,
      width: (right - left) * across,
      height: (top - bottom) * up,
    },
    place: { a: right - left, b: 0, c: 0, d: top - bottom, e: (left + right) / 2, f: (bottom + top) / 2 },
    tint: COLOUR.white,
    alpha: 1,
    cuts,
    lighting,
  };
}
