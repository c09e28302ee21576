import type { Problem } from '../files/problems.ts';
import type { Level } from '../model/level.ts';

/** m/s. Substeps grow with speed, and a room must finish each tick in time. */
const MAX_HOSTED_SPEED = 120;

/** Straight stretches of wall. Each takes about 400 bytes for as long as the room lasts, and a chamber has under 100. */
const MAX_HOSTED_FACES = 10_000;

/** Why a server would refuse to host a level that is valid for playing alone. */
export function checkForRoom({ file: { maxSpeed }, faces: { all } }: Level): Problem[] {
  const problems: Problem[] = [];
  if (maxSpeed > MAX_HOSTED_SPEED) {
    problems.push({ path: ['maxSpeed'], cause: `must be at most ${MAX_HOSTED_SPEED} in a room, but is ${maxSpeed}` });
  }
  if (all.length > MAX_HOSTED_FACES) {
    const cause = `must make at most ${MAX_HOSTED_FACES} stretches of wall in a room, but make ${all.length}`;
    problems.push({ path: ['rows'], cause });
  }
  return problems;
}
