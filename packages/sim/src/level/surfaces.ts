import { addTimes, clamp, distance, dot, leftOf, sub, unit, type Vec } from '../maths/vec.ts';
import { type Grid, type Material, tileAt } from './tiles.ts';
import type { Wall } from './wall.ts';

/** What a wall does to whatever touches it. Left and right are as on a floor; they run on round a block's corners. */
export interface Surface {
  /** The share of its usual friction that a body has as it slides to the right, and to the left. */
  readonly grip: readonly [right: number, left: number];
  /** The share of speed that a hard hit gets back. */
  readonly bounce: number;
  /** m/s at which it runs to the right. */
  readonly drift: number;
}

export const ORDINARY: Surface = { grip: [1, 1], bounce: 0, drift: 0 };

/** The share of friction on ice: a robot takes 6 m to stop from a run, and a thrown cube crosses any room. */
const SLIPPERY = 0.045;

/** Friction in a one-way surface's rough direction: a cube stops within its own length, and is hard to shove. */
const ROUGH = 5;

/** m/s: a robot can still walk against it. */
const BELT_SPEED = 4;

/**
 * The share of speed that a bouncy wall returns. Each bounce reaches four fifths of the last one's height, so bouncing
 * ends.
 */
const BOUNCE = 0.9;

export const SURFACES: Readonly<Partial<Record<Material, Surface>>> = {
  bouncy: { ...ORDINARY, bounce: BOUNCE },
  ice: { ...ORDINARY, grip: [SLIPPERY, SLIPPERY] },
  beltRight: { ...ORDINARY, drift: BELT_SPEED },
  beltLeft: { ...ORDINARY, drift: -BELT_SPEED },
  grainRight: { ...ORDINARY, grip: [SLIPPERY, ROUGH] },
  grainLeft: { ...ORDINARY, grip: [ROUGH, SLIPPERY] },
};

/** A surface as it seems through a portal that flips. */
export function mirrored({ grip: { 0: right, 1: left }, bounce, drift }: Surface): Surface {
  return { grip: [left, right], bounce, drift: -drift };
}

/** Metres inside a wall, and from its ends, at which its tile is looked up. */
const INSET = 0.01;

/** The surface of a wall at its nearest to `point`. Doors and other elements are all ordinary. */
export function surfaceNear(grid: Grid, { key, from, to }: Wall, point: Vec): Surface {
  if (key < 0) return ORDINARY;
  const tangent = unit(sub(to, from));
  const along = clamp(dot(sub(point, from), tangent), INSET, distance(from, to) - INSET);
  const { x, y } = addTimes(addTimes(from, tangent, along), leftOf(tangent), INSET);
  const tile = tileAt(grid, Math.floor(x), Math.floor(y));
  return (tile && SURFACES[tile.material]) ?? ORDINARY;
}
