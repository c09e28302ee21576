// Everything in a level that never moves, painted once. Portals are left out: their wedges are drawn over it.

import { type Face, type Grid, isSeeThrough, type Level, traceFaces, vec } from '@throughline/sim';
import { presentationOf } from '../../elements/registry.ts';
import { type Canvas2D, clipped, disc, fill, polygon, roundRect, stroke, withStops } from '../art/canvas.ts';
import { type Decal, decalAt, paintDecal, type RoomDecals } from '../art/decal.ts';
import type { Drawing } from '../art/drawing.ts';
import { COLOUR, css } from '../art/palette.ts';
import { LAMP_WIDTH, lampsOn } from './lamps.ts';
import { edgeOf, screensOf, stripsOf } from './walls.ts';

/** Tiles of rock painted round a level. */
export const ROOM_MARGIN = 1;

/** Metres on a side of a panel of the back wall. */
const PANEL = 2;

/** Metres on a side of the back wall's pattern of seams and rivets. */
const PATTERN = 4 * PANEL;

const [FLOOR, CEILING] = [2, 6];

/** A room is a backdrop of soft light and shade, which can be painted coarsely, under decals, which must be sharp. */
export interface RoomArt {
  readonly decals: RoomDecals;
  paintBackdrop(ctx: Canvas2D): void;
  paintDecals(ctx: Canvas2D): void;
}

export function roomArtOf({ grid, file }: Level): RoomArt {
  const rockOnly = grid.tiles.map((tile) => (tile && isSeeThrough(tile) ? null : tile));
  const faces = traceFaces({ ...grid, tiles: rockOnly }).all;
  const air = outlineOf(faces);
  const lamps = faces.flatMap((face) => (face.facing === CEILING ? lampsOn(face, file.elements) : []));
  const decals = {
    solid: faces.flatMap((face) => stripsOf(faces, face)),
    air: [
      ...seamsOf(grid),
      ...faces.filter(({ facing, length }) => facing === FLOOR && length >= 2).map(dadoOf),
      ...lamps.map((at) => decalAt(LAMP, at)),
      ...file.elements.flatMap((element) => presentationOf(element).decal?.(element) ?? []),
      ...screensOf(grid),
    ],
    edges: faces.map(edgeOf),
  };
  return {
    decals,
    paintBackdrop(ctx) {
      // The rock itself stays clear: it is the colour of the screen behind.
      for (let width = 1.96; width > 1; width -= 0.1) stroke(ctx, air, 'rgb(60 78 112 / 0.035)', width);
      const wall = withStops(ctx.createLinearGradient(0, grid.height, 0, 0), '#d5dde9', '#bcc8d9');
      // The back wall runs on under the facings, so that no rock shows at the edges of a coarse backdrop.
      stroke(ctx, air, '#a9b4c5', 0.3);
      fill(ctx, air, wall);
      clipped(ctx, air, () => {
        shadePanels(ctx, grid);
        // Overlaid strokes of the outline shade the corners, without the blur filter that Safari's canvas lacks.
        for (let width = 2.4; width > 0.1; width *= 0.86) stroke(ctx, air, 'rgb(0 0 0 / 0.012)', width);
        const light = [0.6, 0.3, 0.13, 0.04, 0].map((alpha) => css(0xfffaf0, alpha));
        for (const { x, y } of lamps)
          fill(ctx, roundRect(x, y - 2, 8, 4), withStops(ctx.createRadialGradient(x, y, 0, x, y, 4), ...light));
      });
    },
    paintDecals(ctx) {
      const paint = (some: readonly Decal[]): void => {
        for (const decal of some) paintDecal(ctx, decal);
      };
      paint(decals.solid);
      clipped(ctx, air, () => paint(decals.air));
      paint(decals.edges);
    },
  };
}

function outlineOf(faces: readonly Face[]): Path2D {
  const [outline, traced] = [new Path2D(), new Set<Face>()];
  for (const first of faces) {
    const loop: Face[] = [];
    for (let face = first; !traced.has(face); face = faces[face.after] as Face) {
      loop.push(face);
      traced.add(face);
    }
    if (loop.length > 0) outline.addPath(polygon(loop.map(({ from }) => from)));
  }
  return outline;
}

/** A pseudo-random number from 0 to 1 that depends only on the place, so that a room looks the same to everyone. */
function scatter(x: number, y: number): number {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7) * 43758.5453) % 1;
}

function shadePanels(ctx: Canvas2D, grid: Grid): void {
  for (let x = 0; x < grid.width + PANEL; x += PANEL) {
    for (let y = 0; y < grid.height + PANEL; y += PANEL) {
      const shade = scatter(x, y);
      const paint = shade < 0.7 ? css(COLOUR.white, shade * 0.24) : css(COLOUR.slate, (shade - 0.7) * 0.24);
      fill(ctx, roundRect(x, y, PANEL, PANEL), paint);
    }
  }
}

/** Its sides run through the middles of panels, so that no seam is cut along its length. */
const SEAMS: Drawing = {
  width: PATTERN,
  height: PATTERN,
  bleeds: true,
  paint(ctx) {
    for (let at = (PANEL - PATTERN) / 2; at < PATTERN / 2; at += PANEL) {
      for (const seam of [roundRect(at, 0, 0.04, 2 * PATTERN), roundRect(0, at, 2 * PATTERN, 0.04)])
        fill(ctx, seam, css(COLOUR.slate, 0.22));
    }
    for (const { x, y } of [vec(-PANEL, PANEL), vec(PANEL, 0)]) {
      for (const dx of [-0.8, 0.8]) {
        for (const dy of [-0.8, 0.8]) fill(ctx, disc(x + dx, y + dy, 0.045), css(COLOUR.slate, 0.35));
      }
    }
  },
};

function seamsOf({ width, height }: Grid): Decal[] {
  const middles = (extent: number): number[] =>
    Array.from({ length: Math.ceil(extent / PATTERN) }, (_, index) => (index + 0.5) * PATTERN);
  return middles(width).flatMap((x) => middles(height).map((y) => decalAt(SEAMS, vec(x, y))));
}

/** A darker band along a floor. It shows which way is down in a view that a portal has turned. */
const DADO: Drawing = {
  width: 1,
  height: 1.2,
  bleeds: true,
  paint(ctx) {
    fill(ctx, roundRect(0, -0.35, 2, 1.3), 'rgb(74 104 150 / 0.16)');
    fill(ctx, roundRect(0, 0.36, 2, 0.12), 'rgb(52 130 160 / 0.4)');
  },
};

function dadoOf({ from, to, length }: Face): Decal {
  return decalAt(DADO, vec((from.x + to.x) / 2, from.y + DADO.height / 2), length);
}

const LAMP: Drawing = {
  width: LAMP_WIDTH + 0.1,
  height: 0.5,
  paint(ctx) {
    fill(ctx, roundRect(0, 0, LAMP_WIDTH, 0.3, 0.1), css(COLOUR.slate));
    fill(ctx, roundRect(0, -0.14, LAMP_WIDTH - 0.3, 0.14, 0.07), '#fffdf4');
  },
};
