import { heightOverWall, type Wall, wallAfter } from '../level/wall.ts';
import { addTimes, between, dot, leftOf, sub, unit, type Vec } from '../maths/vec.ts';
import type { SolverBody } from './solver-body.ts';

/** How near a wall a body's centre can be pressed, in its own inner radii. */
const NEAREST = 0.5;

/**
 * Keeps a body's centre in front of a wall. planck spreads overlap over all of a body's contacts, so a very heavy body
 * would press a light one through the floor. `start` is where the body was before the step of `seconds`.
 */
export function clampToWall(solverBody: SolverBody, start: Vec, wall: Wall, seconds: number): void {
  if (wall.velocity) clampToStillWall(solverBody, addTimes(start, wall.velocity, seconds), wallAfter(wall, seconds));
  else clampToStillWall(solverBody, start, wall);
}

function clampToStillWall(solverBody: SolverBody, start: Vec, wall: Wall): void {
  const now = heightOverWall(wall, solverBody.position);
  if (now >= NEAREST * solverBody.radius) return;
  const before = heightOverWall(wall, start);
  const least = Math.min(before, NEAREST * solverBody.radius);
  if (before <= 0 || now >= least) return;

  const run = sub(wall.to, wall.from);
  const isAlongside = (point: Vec): boolean =>
    dot(sub(point, wall.from), run) >= 0 && dot(sub(point, wall.to), run) <= 0;
  const at = (height: number): Vec => between(start, solverBody.position, (before - height) / (before - now));
  if (!isAlongside(at(least)) && !isAlongside(at(Math.max(0, now)))) return;
  solverBody.position = addTimes(solverBody.position, leftOf(unit(run)), now - least);
}
