import { heightOverWall, type Wall } from '../level/wall.ts';
import { addTimes, between, dot, leftOf, sub, unit, type Vec } from '../maths/vec.ts';
import type { Piece } from './solver-body.ts';

/** How near a wall a piece's centre can be pressed, in its own inner radii. */
const NEAREST = 0.5;

/**
 * Gives a wall the last word. planck shares out overlaps among all of a piece's contacts, so a giant that treads on a
 * pebble would press it through the floor. `start` is where the piece was before the step.
 */
export function backstop(piece: Piece, start: Vec, wall: Wall): void {
  const now = heightOverWall(wall, piece.position);
  if (now >= NEAREST * piece.radius) return;
  const before = heightOverWall(wall, start);
  const least = Math.min(before, NEAREST * piece.radius);
  if (before <= 0 || now >= least) return;

  const run = sub(wall.to, wall.from);
  const isAlongside = (point: Vec): boolean =>
    dot(sub(point, wall.from), run) >= 0 && dot(sub(point, wall.to), run) <= 0;
  const at = (height: number): Vec => between(start, piece.position, (before - height) / (before - now));
  if (!isAlongside(at(least)) && !isAlongside(at(Math.max(0, now)))) return;
  piece.position = addTimes(piece.position, leftOf(unit(run)), now - least);
}
