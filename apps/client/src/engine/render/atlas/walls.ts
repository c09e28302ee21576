// The walls of a room. A tile that takes portals is pale all over, and one that doesn't is dark, behind a strip of trim.

import {
  add,
  addTimes,
  between,
  dot,
  type Face,
  facingVector,
  type Grid,
  isSeeThrough,
  type Level,
  type Material,
  sub,
  type Transform,
  tileAt,
  type Vec,
  vec,
} from '@throughline/sim';
import { fill, roundRect, stroke } from '../art/canvas.ts';
import { type Decal, decalAt } from '../art/decal.ts';
import type { Drawing } from '../art/drawing.ts';
import { COLOUR, css } from '../art/palette.ts';
import { SURFACE_ART } from '../art/surfaces.ts';
import { pick, scatter, steps } from '../themes/shared/random.ts';
import type { Theme } from '../themes/shared/theme.ts';
import { isRock } from './outdoors.ts';

/**
 * Metres: the depth of a wall's facing, the painted strip that shows its material. Two fit back to back in one tile.
 */
const FACING_DEPTH = 0.42;

/** Metres by which a facing laps over the next at a corner. Two soft edges that only meet let the rock show between. */
const MITRE_LAP = 0.07;

/** Tiles in one strip of facing. */
const STRIP = 4;

/** In a strip, x runs along the face and y out of it. The face itself is `FACING_DEPTH` / 2 above the middle. */
const strip = (paint: Drawing['paint']): Drawing => ({ width: STRIP, height: FACING_DEPTH + 0.1, bleeds: true, paint });

interface WallArt {
  readonly panel: readonly Drawing[];
  readonly metal: readonly Drawing[];
  readonly strips: Partial<Record<Material, Drawing>>;
}

const SURFACE_STRIPS = Object.fromEntries(
  Object.entries(SURFACE_ART).map(([material, paint]) => [material, strip(paint)]),
);

function wallArtOf({ colours, tiles }: Theme): WallArt {
  const tileOf =
    (colour: number) =>
    (paint: Drawing['paint']): Drawing => ({
      width: 1,
      height: 1,
      bleeds: true,
      paint(ctx) {
        fill(ctx, roundRect(0, 0, 2, 2), css(colour));
        paint(ctx);
      },
    });
  return {
    panel: tiles.panel.map(tileOf(colours.panel)),
    metal: tiles.metal.map(tileOf(colours.metal)),
    strips: { ...SURFACE_STRIPS, metal: strip(tiles.trim) },
  };
}

/** Metres across the dark line between a wall and the air. */
const EDGE_WIDTH = 0.07;

const EDGE: Drawing = {
  width: 1,
  height: 3 * EDGE_WIDTH,
  bleeds: true,
  paint: (ctx) => fill(ctx, roundRect(0, 0, 2, EDGE_WIDTH), css(COLOUR.ink)),
};

const GLASS: Drawing = {
  width: 1,
  height: 1,
  bleeds: true,
  paint(ctx) {
    fill(ctx, roundRect(0, 0, 2, 2), 'rgb(140 215 250 / 0.55)');
    stroke(ctx, new Path2D('M-.25 -.1l.35 .35m-.1 -.45l.2 .2'), css(COLOUR.white, 0.7), 0.05);
    stroke(ctx, roundRect(0, 0, 1, 1), 'rgb(215 243 255 / 0.85)', 0.06);
  },
};

const GRATING: Drawing = {
  width: 1,
  height: 1,
  bleeds: true,
  paint(ctx) {
    const mesh = new Path2D();
    for (const x of [-1, -0.5, 0]) mesh.addPath(new Path2D(`M${x} -.5l1 1m-1 0l1 -1`));
    fill(ctx, roundRect(0, 0, 1, 1), css(COLOUR.ink, 0.72));
    stroke(ctx, mesh, css(COLOUR.ink), 0.1);
    stroke(ctx, mesh, '#dbe3ef', 0.06);
    stroke(ctx, roundRect(0, 0, 1, 1), css(COLOUR.ink), 0.2);
    stroke(ctx, roundRect(0, 0, 0.94, 0.94), '#b4c0d4', 0.08);
  },
};

/** Lays a drawing on a face, with its middle `along` it and `behind` it. */
function placeOn(face: Face, along: number, behind: number, stretch: number): Transform {
  const [{ tangent }, normal] = [face, facingVector(face.facing)];
  const { x, y } = addTimes(addTimes(face.from, tangent, along), normal, -behind);
  return { a: stretch * tangent.x, b: stretch * tangent.y, c: normal.x, d: normal.y, e: x, f: y };
}

/** Every tile that touches the air, and the strips along the `shown` faces. No strip laps over a pale tile. */
export function wallsOf({ grid, file }: Level, faces: readonly Face[], shown: readonly Face[], theme: Theme): Decal[] {
  const art = wallArtOf(theme);
  const tiles = { panel: [] as Decal[], metal: [] as Decal[] };
  const isOpen = (column: number, row: number): boolean => {
    const tile = tileAt(grid, column, row);
    return !isRock(tile) || tile.corners.length < 4;
  };
  for (const row of steps(-1, grid.height - (file.sky ? 1 : 0))) {
    for (const column of steps(-1, grid.width)) {
      const tile = tileAt(grid, column, row);
      if (!isRock(tile) || !AROUND.some(({ x, y }) => isOpen(column + x, row + y))) continue;
      const kind = tile.material === 'panel' ? 'panel' : 'metal';
      const decal = decalAt(pick(art[kind], scatter(column, row, 0)), vec(column + 0.5, row + 0.5));
      const within = tile.corners.map((corner) => add(corner, vec(column, row)));
      tiles[kind].push(within.length < 4 ? { ...decal, within } : decal);
    }
  }
  return [...tiles.metal, ...shown.flatMap((face) => stripsOf(faces, face, art)), ...tiles.panel];
}

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => vec(x, y)));

function stripsOf(faces: readonly Face[], face: Face, { strips }: WallArt): Decal[] {
  return face.surfaces.flatMap(({ material, from, to }) => {
    const [drawing, within] = [strips[material], facingOf(faces, face, from, to)];
    if (drawing === undefined) return [];
    // A mitre reaches up to a tile past each end.
    return Array.from({ length: Math.ceil((to - from + 2) / STRIP) }, (_, index) => ({
      drawing,
      within,
      place: placeOn(face, from + (index + 0.5) * STRIP - 1, FACING_DEPTH / 2, 1),
    }));
  });
}

export function edgeOf(face: Face): Decal {
  return { drawing: EDGE, place: placeOn(face, face.length / 2, 0, face.length + EDGE_WIDTH / 2) };
}

/** Glass and grating, which the back wall shows through. */
export function screensOf({ tiles, width }: Grid): Decal[] {
  return tiles.flatMap((tile, index) => {
    if (!tile || !isSeeThrough(tile)) return [];
    return decalAt(
      tile.material === 'glass' ? GLASS : GRATING,
      vec((index % width) + 0.5, Math.floor(index / width) + 0.5),
    );
  });
}

/** The corners of the strip of facing behind part of a face. */
export function facingOf(faces: readonly Face[], face: Face, from: number, to: number): Vec[] {
  const side = (along: number, way: number): Vec[] => {
    const [front, back] = [addTimes(face.from, face.tangent, along), backOfFacing(faces, face, along)];
    const isMitred = Math.abs(dot(sub(back, front), face.tangent)) > 0.01;
    return isMitred ? [front, addTimes(between(front, back, 0.5), face.tangent, way * MITRE_LAP), back] : [front, back];
  };
  return [...side(to, 1), ...side(from, -1).reverse()];
}

/** The point behind a place on a face, mitred where the face ends. */
function backOfFacing(faces: readonly Face[], face: Face, along: number): Vec {
  const normal = facingVector(face.facing);
  const neighbour = along < 0.01 ? faces[face.before] : along > face.length - 0.01 ? faces[face.after] : undefined;
  const other = facingVector((neighbour ?? face).facing);
  const mitre = Math.max(0.5, 1 + dot(normal, other));
  return addTimes(addTimes(face.from, face.tangent, along), add(normal, other), -FACING_DEPTH / mitre);
}
