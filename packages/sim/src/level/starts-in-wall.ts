import { boxAround } from '../maths/box.ts';
import { facingVector } from '../maths/facing.ts';
import { addTimes, cross, distance, dot, sub, unit, type Vec } from '../maths/vec.ts';
import { alongFace, type Face, type Faces, faceById, facesNear } from './faces.ts';
import type { WallSpan } from './mount.ts';
import { type Grid, isSolidAt } from './tiles.ts';

/** Metres that a body may start inside a wall. The solver eases out this much unseen, so round numbers are enough. */
const FORGIVEN = 0.11;

/**
 * Whether a body that starts with this outline (counter-clockwise, in level coordinates) would be in a wall. It may be
 * part-way into one of the `openings`, as long as its centre is not behind it.
 */
export function startsInWall(
  grid: Grid,
  faces: Faces,
  openings: readonly WallSpan[],
  centre: Vec,
  outline: readonly Vec[],
): boolean {
  const radius = Math.max(...outline.map((corner) => distance(corner, centre)));
  const entered = openings
    .filter((opening) => {
      const face = faceById(faces, opening.face);
      const along = alongFace(face, centre);
      const height = heightAbove(face, centre);
      return along > opening.from && along < opening.to && height >= 0 && height < radius;
    })
    .map((opening) => ({ opening, face: faceById(faces, opening.face) }));
  if (entered.length === 0 && isSolidAt(grid, centre)) return true;

  return facesNear(faces, boxAround(centre, centre, radius)).some((face) => {
    const hole = entered.find((entry) => entry.face === face)?.opening;
    if (hole) return cuts(face, 0, hole.from, outline) || cuts(face, hole.to, face.length, outline);
    const hidden = entered.some((entry) => [face.from, face.to].every((end) => heightAbove(entry.face, end) <= 0));
    return !hidden && cuts(face, 0, face.length, outline);
  });
}

function heightAbove(face: Face, point: Vec): number {
  return dot(sub(point, face.from), facingVector(face.facing));
}

/** Whether part of a face passes through the outline, deeper than `FORGIVEN`. */
function cuts(face: Face, from: number, to: number, outline: readonly Vec[]): boolean {
  const ends = [from, to].map((along) => addTimes(face.from, face.tangent, along));
  const heights = outline.map((corner) => heightAbove(face, corner));
  if (Math.min(...heights) > -FORGIVEN || Math.max(...heights) < FORGIVEN) return false;
  return outline.every((corner, index) => {
    const side = unit(sub(outline[(index + 1) % outline.length] as Vec, corner));
    return ends.some((end) => cross(side, sub(end, corner)) > FORGIVEN);
  });
}
