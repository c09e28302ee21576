// The solver's input and output.

import type { Surface } from '../level/surfaces.ts';
import type { Wall } from '../level/wall.ts';
import type { Box } from '../maths/box.ts';
import type { Vec } from '../maths/vec.ts';
import type { CloneConstraint, JointConstraint, SolverBody } from './solver-body.ts';

/** The force at one contact point, in newtons. Fed back into the next solve, it is what lets a stack stand still. */
export interface Force {
  /** planck's number for the corner and side that meet there. */
  readonly feature: number;
  readonly normal: number;
  readonly tangent: number;
}

/** A body and something that it may hit. */
export interface CandidatePair<P extends SolverBody> {
  readonly solverBody: P;
  readonly against: P | Wall;
}

export interface SolvedContact<P extends SolverBody> extends CandidatePair<P> {
  /** The way that `solverBody` is pushed. */
  readonly normal: Vec;
  readonly surface: Surface;
  readonly forces: readonly Force[];
}

/** Bodies that may touch, and all that the solver needs to know about their surroundings. */
export interface SolverInput<P extends SolverBody> {
  readonly seconds: number;
  /** m/s. Anything that meets more gently than this doesn't bounce. */
  readonly slowestBounce: number;
  readonly solverBodies: readonly P[];
  readonly cloneConstraints: readonly CloneConstraint<P>[];
  readonly jointConstraints: readonly JointConstraint<P>[];
  mayTouch(a: P, b: P): boolean;
  wallsNear(solverBody: P, box: Box): readonly Wall[];
  surfaceOf(solverBody: P, wall: Wall): Surface;
  /** Whether a contact is real, and not hidden behind a portal. Its points are worked out only on request. */
  counts(candidate: CandidatePair<P>, points: () => readonly Vec[]): boolean;
  lastForces(candidate: CandidatePair<P>): readonly Force[];
}
