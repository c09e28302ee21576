// Everything in a level that never moves, painted once. Portals are left out: their wedges are drawn over it.

import { addTimes, type Face, type Grid, type Level, toVec, traceFaces } from '@throughline/sim';
import { type Brush, blend, disc, fill, letter, polygon, slab, stroke, within } from './brush.ts';
import { COLOUR, css } from './palette.ts';
import { paintScreens, paintWalls } from './walls.ts';

/** Tiles of rock painted round a level. */
export const ROOM_MARGIN = 1;

/** Metres on a side of a panel of the back wall. */
const PANEL = 2;

/** Metres between ceiling lights, at the least. */
const LIGHT_PITCH = 5;

const [FLOOR, CEILING] = [2, 6];

export function paintRoom(brush: Brush, { grid, file }: Level): void {
  const rockOnly = grid.tiles.map((tile) => (tile?.material === 'glass' || tile?.material === 'grating' ? null : tile));
  const faces = traceFaces({ ...grid, tiles: rockOnly }).all;
  const air = outlineOf(faces);
  const whole = slab(grid.width / 2, grid.height / 2, grid.width + 4 * ROOM_MARGIN, grid.height + 4 * ROOM_MARGIN);

  // The rock itself stays clear: it is the colour of the screen behind.
  paintWalls(brush, faces, air);
  within(brush, air, () => {
    fill(brush, whole, blend(brush.createLinearGradient(0, grid.height, 0, 0), '#d5dde9', '#bcc8d9'));
    paintBackWall(brush, grid);
    for (const face of faces) if (face.facing === FLOOR) paintDado(brush, face);
    // Overlaid strokes of the outline shade the corners, without the blur filter that Safari's canvas lacks.
    for (let width = 2.4; width > 0.1; width *= 0.86) stroke(brush, air, 'rgb(0 0 0 / 0.012)', width);
    for (const face of faces) if (face.facing === CEILING) paintLights(brush, face);
    for (const sign of file.elements) {
      if (sign.type !== 'sign') continue;
      // Large lettering is decoration and stays faint. Small lettering is there to be read.
      const isLarge = sign.size >= 1;
      letter(
        brush,
        sign.text,
        toVec(sign.at),
        sign.size * 1.15,
        css(0x2c3c5c, isLarge ? 0.3 : 0.85),
        isLarge ? 800 : 500,
      );
    }
    paintScreens(brush, grid);
  });
  stroke(brush, air, css(COLOUR.ink), 0.07);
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

/** A fixed scatter from 0 to 1, so that a room looks the same to everyone. */
function scatter(x: number, y: number): number {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7) * 43758.5453) % 1;
}

function paintBackWall(brush: Brush, grid: Grid): void {
  for (let x = 0; x < grid.width + PANEL; x += PANEL) {
    for (let y = 0; y < grid.height + PANEL; y += PANEL) {
      const [panel, shade] = [slab(x, y, PANEL, PANEL), scatter(x, y)];
      fill(brush, panel, shade < 0.7 ? css(COLOUR.white, shade * 0.24) : css(COLOUR.slate, (shade - 0.7) * 0.24));
      stroke(brush, panel, css(COLOUR.slate, 0.13), 0.04);
      if (scatter(y, x) > 0.22) continue;
      for (const dx of [-0.8, 0.8]) {
        for (const dy of [-0.8, 0.8]) fill(brush, disc(x + dx, y + dy, 0.045), css(COLOUR.slate, 0.35));
      }
    }
  }
}

/** A darker band along a floor. It shows which way is down in a view that a portal has turned. */
function paintDado(brush: Brush, { from, to, length }: Face): void {
  if (length < 2) return;
  const x = (from.x + to.x) / 2;
  fill(brush, slab(x, from.y + 0.45, length, 0.9), 'rgb(74 104 150 / 0.16)');
  fill(brush, slab(x, from.y + 0.96, length, 0.12), 'rgb(52 130 160 / 0.4)');
}

function paintLights(brush: Brush, face: Face): void {
  const count = face.length < 3 ? 0 : Math.max(1, Math.floor(face.length / LIGHT_PITCH));
  for (let index = 0; index < count; index++) {
    const { x, y } = addTimes(face.from, face.tangent, ((index + 0.5) * face.length) / count);
    const light = [0.6, 0.3, 0.13, 0.04, 0].map((alpha) => css(0xfffaf0, alpha));
    fill(brush, slab(x, y - 2, 8, 4), blend(brush.createRadialGradient(x, y, 0, x, y, 4), ...light));
    fill(brush, slab(x, y, 1.9, 0.3, 0.1), css(COLOUR.slate));
    fill(brush, slab(x, y - 0.14, 1.6, 0.14, 0.07), '#fffdf4');
  }
}
