// The walls of a room. A wall that takes portals is pale, and one that doesn't is dark and hatched.

import {
  add,
  addTimes,
  between,
  dot,
  type Face,
  facingVector,
  type Grid,
  isSeeThrough,
  type Material,
  sub,
  type Transform,
  type Vec,
  vec,
} from '@throughline/sim';
import { fill, roundRect, stroke } from '../art/canvas.ts';
import { type Decal, decalAt } from '../art/decal.ts';
import type { Drawing } from '../art/drawing.ts';
import { COLOUR, css } from '../art/palette.ts';
import { SURFACE_ART } from '../art/surfaces.ts';

/**
 * Metres: the depth of a wall's facing, the painted strip that shows its material. Two fit back to back in one tile.
 */
const FACING_DEPTH = 0.42;

/** Metres between the lines of a hatching. */
const HATCH_PITCH = 1 / 3;

/** Metres by which a facing laps over the next at a corner. Two soft edges that only meet let the rock show between. */
const MITRE_LAP = 0.07;

/** Tiles in one strip of facing. */
const STRIP = 4;

/** In a strip, x runs along the face and y out of it. The face itself is `FACING_DEPTH` / 2 above the middle. */
const strip = (paint: Drawing['paint']): Drawing => ({ width: STRIP, height: FACING_DEPTH + 0.1, bleeds: true, paint });

const PANELS = strip((ctx) => {
  fill(ctx, roundRect(0, 0, STRIP + 1, 1), '#f7f9fc');
  fill(ctx, roundRect(0, -FACING_DEPTH / 2 - 0.1, STRIP + 1, 0.4), '#b7c2d4');
  for (let x = -STRIP / 2; x <= STRIP / 2; x++) fill(ctx, roundRect(x, 0, 0.05, 1), '#8d9bb3');
});

const METAL = strip((ctx) => {
  fill(ctx, roundRect(0, 0, STRIP + 1, 1), '#1b2435');
  const hatching = new Path2D();
  for (let x = -STRIP / 2 - 1; x < STRIP / 2 + 0.5; x += HATCH_PITCH) hatching.addPath(new Path2D(`M${x} .3l.6 -.6`));
  stroke(ctx, hatching, css(COLOUR.steel), 0.1);
});

const STRIPS: Partial<Record<Material, Drawing>> = {
  panel: PANELS,
  metal: METAL,
  ...Object.fromEntries(Object.entries(SURFACE_ART).map(([material, paint]) => [material, strip(paint)])),
};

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
    fill(ctx, roundRect(0, 0, 2, 2), 'rgb(120 205 240 / 0.4)');
    stroke(ctx, new Path2D('M-.25 -.1l.35 .35m-.1 -.45l.2 .2'), css(COLOUR.white, 0.7), 0.05);
    stroke(ctx, roundRect(0, 0, 1, 1), 'rgb(70 150 195 / 0.7)', 0.05);
  },
};

const GRATING: Drawing = {
  width: 1,
  height: 1,
  bleeds: true,
  paint(ctx) {
    const mesh = new Path2D();
    for (const x of [-1, -0.5, 0]) mesh.addPath(new Path2D(`M${x} -.5l1 1m-1 0l1 -1`));
    fill(ctx, roundRect(0, 0, 1, 1), css(COLOUR.ink, 0.1));
    stroke(ctx, mesh, css(COLOUR.slate), 0.05);
    stroke(ctx, roundRect(0, 0, 1, 1), css(COLOUR.steel), 0.13);
  },
};

/** Lays a drawing on a face, with its middle `along` it and `behind` it. */
function placeOn(face: Face, along: number, behind: number, stretch: number): Transform {
  const [{ tangent }, normal] = [face, facingVector(face.facing)];
  const { x, y } = addTimes(addTimes(face.from, tangent, along), normal, -behind);
  return { a: stretch * tangent.x, b: stretch * tangent.y, c: normal.x, d: normal.y, e: x, f: y };
}

/** The strips that cover one face. */
export function stripsOf(faces: readonly Face[], face: Face): Decal[] {
  return face.surfaces.flatMap(({ material, from, to }) => {
    const [drawing, within] = [STRIPS[material], facingOf(faces, face, from, to)];
    if (drawing === undefined) return [];
    // A slope's panels are longer than a metre. Hatching keeps its pitch.
    const tile = drawing === PANELS && face.facing % 2 === 1 ? Math.SQRT2 : 1;
    // A mitre reaches up to a tile past each end.
    return Array.from({ length: Math.ceil(((to - from) / tile + 2) / STRIP) }, (_, index) => {
      const along = from + ((index + 0.5) * STRIP - 1) * tile;
      return { drawing, within, place: placeOn(face, along, FACING_DEPTH / 2, tile) };
    });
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
