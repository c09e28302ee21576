// From a wanted result back to the height that gives it.

import type { Exit } from './arc.ts';
import { check, DropError, type Field, MAX_MAGNITUDE } from './fields.ts';
import { formatFigure } from './figures.ts';
import { type Drop, fling, gravityBeyond } from './fling.ts';

/** A drop whose height is still to be found. */
type Release = Omit<Drop, 'height'>;

/** The share by which two speeds may differ through rounding alone. */
const ROUNDING = 1e-14;

/** The height, in metres, from which a body leaves at `exitSpeed` m/s. Throws a `DropError` if there is none. */
export function heightForExitSpeed(release: Release, exitSpeed: number): number {
  check({ exitSpeed });
  const least = leastExitSpeed(release);
  if (exitSpeed < least * (1 - ROUNDING)) {
    const cause = 'which the initial velocity gives from no height at all';
    throw new DropError('exitSpeed', `must be at least ${formatFigure(least)} m/s, ${cause}`);
  }
  return heightToReach(release, exitSpeed, 'exitSpeed');
}

/**
 * The least height, in metres, from which a body's centre flies `gap` metres before it is down at the landing level.
 * It is 0 if the initial velocity is enough. Throws a `DropError` if no height is.
 */
export function heightForGap(release: Release, { across, up, height }: Exit, gap: number): number {
  check({ gap });
  if (across === 0) throw new DropError('angle', 'must be under 90 to clear a gap: straight up goes nowhere');
  if (up === 0 && height === 0) {
    throw new DropError('exitHeight', 'must be above 0 for a level exit to clear a gap: the body lands at once');
  }
  const speed = gap * Math.sqrt(gravityBeyond(release) / (2 * across * (gap * up + height * across)));
  return speed <= leastExitSpeed(release) ? 0 : heightToReach(release, speed, 'gap');
}

/** The exit speed from a height of zero. Throws for a release whose exit speed is the same from every height. */
function leastExitSpeed(release: Release): number {
  const { velocity, gravity, efficiency, mass } = release;
  check({ velocity, gravity, efficiency, mass });
  for (const field of ['gravity', 'efficiency'] as const) {
    if (release[field] === 0) throw new DropError(field, 'must be above 0 for the height to make any difference');
  }
  return fling({ ...release, height: 0 }).exitVelocity;
}

function heightToReach(release: Release, exitSpeed: number, asked: Field): number {
  const { velocity, gravity, efficiency, pace = 1, portalVelocity = 0 } = release;
  // Both speeds are toward the entry, as it sees them.
  const [first, last] = [velocity + portalVelocity, exitSpeed / (efficiency / 100) / pace];
  const height = ((last - first) * (last + first)) / (2 * gravity);
  if (!(height <= MAX_MAGNITUDE)) throw new DropError(asked, 'is out of reach: it takes a height of over 1e12 m');
  return Math.max(0, height);
}
