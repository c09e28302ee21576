// The solid side of a room. One glance must tell a wall that takes portals, pale, from one that doesn't, dark and hatched.

import { add, addTimes, dot, type Face, facingVector, type Grid, type Vec, vec } from '@throughline/sim';
import { type Brush, fill, polygon, slab, stroke, within } from './brush.ts';
import { COLOUR, css } from './palette.ts';

/** Metres of facing on a wall. Two fit back to back in one tile. */
const FACING_DEPTH = 0.42;

/** Metres between the lines of a hatching. */
const HATCH_PITCH = 1 / 3;

/** `outline` runs round all the air. */
export function paintWalls(brush: Brush, faces: readonly Face[], outline: Path2D): void {
  for (const width of [1.96, 1.7, 1.4]) stroke(brush, outline, 'rgb(60 78 112 / 0.11)', width);
  for (const face of faces) {
    for (const { material, from, to } of face.surfaces) {
      within(brush, polygon(facingOf(faces, face, from, to)), () => {
        const normal = facingVector(face.facing);
        brush.transform(face.tangent.x, face.tangent.y, normal.x, normal.y, face.from.x, face.from.y);
        // A slope's tiles are longer than a metre.
        if (material === 'panel') paintPanels(brush, from, to, face.facing % 2 === 0 ? 1 : Math.SQRT2);
        else paintMetal(brush, from, to);
      });
    }
  }
}

/** The corners of the strip of facing behind part of a face. */
export function facingOf(faces: readonly Face[], face: Face, from: number, to: number): Vec[] {
  return [
    ...[from, to].map((along) => addTimes(face.from, face.tangent, along)),
    ...[to, from].map((along) => backOfFacing(faces, face, along)),
  ];
}

/** The point behind a place on a face, mitred where the face ends. */
function backOfFacing(faces: readonly Face[], face: Face, along: number): Vec {
  const normal = facingVector(face.facing);
  const neighbour = along < 0.01 ? faces[face.before] : along > face.length - 0.01 ? faces[face.after] : undefined;
  const other = facingVector((neighbour ?? face).facing);
  const mitre = Math.max(0.5, 1 + dot(normal, other));
  return addTimes(addTimes(face.from, face.tangent, along), add(normal, other), -FACING_DEPTH / mitre);
}

/** Here x runs along the face, and y out of it. */
function paintPanels(brush: Brush, from: number, to: number, pitch: number): void {
  const [middle, length] = [(from + to) / 2, to - from + 2];
  fill(brush, slab(middle, -0.5, length, 1.2), '#f7f9fc');
  fill(brush, slab(middle, -FACING_DEPTH, length, 0.2), '#b7c2d4');
  for (let x = from + pitch; x < to - 0.01; x += pitch) fill(brush, slab(x, -0.5, 0.05, 1.2), '#8d9bb3');
}

function paintMetal(brush: Brush, from: number, to: number): void {
  fill(brush, slab((from + to) / 2, -0.5, to - from + 2, 1.2), '#1b2435');
  const hatching = new Path2D();
  for (let x = from - 1; x < to + 1; x += HATCH_PITCH) hatching.addPath(new Path2D(`M${x} 0l.5 -.5`));
  stroke(brush, hatching, css(COLOUR.steel), 0.1);
}

/** Glass and grating, which the back wall shows through. */
export function paintScreens(brush: Brush, grid: Grid): void {
  for (const [index, tile] of grid.tiles.entries()) {
    if (tile?.material !== 'glass' && tile?.material !== 'grating') continue;
    const centre = vec((index % grid.width) + 0.5, Math.floor(index / grid.width) + 0.5);
    const square = slab(centre.x, centre.y, 1, 1);
    if (tile.material === 'glass') {
      fill(brush, square, 'rgb(120 205 240 / 0.4)');
      stroke(
        brush,
        new Path2D(`M${centre.x - 0.25} ${centre.y - 0.1}l.35 .35m-.1 -.45l.2 .2`),
        css(COLOUR.white, 0.7),
        0.05,
      );
      stroke(brush, square, 'rgb(70 150 195 / 0.55)', 0.04);
    } else {
      const mesh = new Path2D();
      for (const shift of [-0.5, 0, 0.5]) {
        mesh.addPath(new Path2D(`M${centre.x + shift - 0.5} ${centre.y - 0.5}l1 1m-1 0l1 -1`));
      }
      within(brush, square, () => {
        fill(brush, square, css(COLOUR.ink, 0.1));
        stroke(brush, mesh, css(COLOUR.slate), 0.05);
        stroke(brush, square, css(COLOUR.steel), 0.13);
      });
    }
  }
}
