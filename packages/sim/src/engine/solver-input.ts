// What the game asks of the solver, and what it gets back.

import type { Surface } from '../level/surfaces.ts';
import type { Wall } from '../level/wall.ts';
import type { Box } from '../maths/box.ts';
import type { Vec } from '../maths/vec.ts';
import type { Coupling, Piece, Tie } from './solver-body.ts';

/** The force at one contact point, in newtons. Fed back into the next solve, it is what lets a stack stand still. */
export interface Force {
  /** planck's number for the corner and side that meet there. */
  readonly feature: number;
  readonly normal: number;
  readonly tangent: number;
}

/** A piece and something that it may hit. */
export interface Encounter<P extends Piece> {
  readonly piece: P;
  readonly against: P | Wall;
}

export interface Touch<P extends Piece> extends Encounter<P> {
  /** The way that `piece` is pushed. */
  readonly normal: Vec;
  readonly surface: Surface;
  readonly forces: readonly Force[];
}

/** Pieces that may touch, and all that the solver needs to know about their surroundings. */
export interface Collision<P extends Piece> {
  readonly seconds: number;
  /** m/s. Anything that meets more gently than this doesn't bounce. */
  readonly slowestBounce: number;
  readonly pieces: readonly P[];
  readonly ties: readonly Tie<P>[];
  readonly couplings: readonly Coupling<P>[];
  mayTouch(a: P, b: P): boolean;
  wallsNear(piece: P, box: Box): readonly Wall[];
  surfaceOf(piece: P, wall: Wall): Surface;
  /** Whether a touch is real. Its points are worked out only on request. */
  counts(encounter: Encounter<P>, points: () => readonly Vec[]): boolean;
  lastForces(encounter: Encounter<P>): readonly Force[];
}
