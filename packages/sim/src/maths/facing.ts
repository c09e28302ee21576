import type { Vec } from './vec.ts';

/**
 * One of eight directions, in eighths of a turn counter-clockwise from +x. Walls, portals and gravity only ever point
 * these ways, and whole numbers never drift, however many portals turn them.
 */
export type Facing = number;

export const DOWN: Facing = 6;

const DIAGONAL = Math.SQRT1_2;
const VECTORS: readonly Vec[] = [
  { x: 1, y: 0 },
  { x: DIAGONAL, y: DIAGONAL },
  { x: 0, y: 1 },
  { x: -DIAGONAL, y: DIAGONAL },
  { x: -1, y: 0 },
  { x: -DIAGONAL, y: -DIAGONAL },
  { x: 0, y: -1 },
  { x: DIAGONAL, y: -DIAGONAL },
];

export const turned = (facing: Facing, eighths: number): Facing => (facing + eighths) & 7;
export const facingVector = (facing: Facing): Vec => VECTORS[facing & 7] as Vec;
export const facingAngle = (facing: Facing): number => (facing * Math.PI) / 4;
export const facingFromDegrees = (degrees: number): Facing => (degrees / 45) & 7;

/** The shorter turn from one facing to another, from -4 to 3 eighths. */
export const turnBetween = (from: Facing, to: Facing): number => ((to - from + 4) & 7) - 4;

/** Whether two facings are at most an eighth of a turn apart. */
export const facesAlike = (a: Facing, b: Facing): boolean => Math.abs(turnBetween(a, b)) <= 1;
