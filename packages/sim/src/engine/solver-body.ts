import type { Transform } from '../maths/transform.ts';
import type { Vec } from '../maths/vec.ts';

/** A convex shape about the origin. */
export interface Outline {
  /** Counter-clockwise, for a shape whose nearest sides are 1 m from its centre. */
  readonly corners: readonly Vec[];
  /** How far each corner moves when every side moves out by 1 m. */
  readonly insets: readonly Vec[];
  /** Outward, of the side that starts at each corner. */
  readonly normals: readonly Vec[];
  /** How far its corners are from its centre. */
  readonly reach: number;
  /** Whether it is really a circle, which the corners only approximate. */
  readonly isRound: boolean;
}

export interface Motion {
  position: Vec;
  angle: number;
  velocity: Vec;
  spin: number;
}

/** One rigid shape as the solver sees it: a body, or the clone of a body at the far end of a portal. */
export interface SolverBody extends Motion {
  readonly outline: Outline;
  /** Metres from the centre to a side. */
  readonly radius: number;
  readonly mass: number;
  /** Infinity for a body that never turns. */
  readonly inertia: number;
  /** As it slides to the right on a floor, and to the left. */
  readonly friction: number;
  readonly backFriction: number;
  readonly restitution: number;
  /**
   * Where continuous collision stopped it in mid-step, if it did. That ignores clone constraints, so its clone or
   * original kept moving.
   */
  stoppedAt: Vec | null;
}

/** Holds a clone where a portal maps its original. */
export interface CloneConstraint<P extends SolverBody> {
  readonly original: P;
  readonly clone: P;
  readonly transform: Transform;
  /** The clone's velocity while its original is at rest, in m/s. It is zero unless an end of the pair moves. */
  readonly drift: Vec;
}

/** Lengths are in metres and angles in radians. A hinge's `angle` is that between its bodies at the start. */
export type JointRule =
  | { readonly type: 'spring'; readonly length: number; readonly stiffness: number; readonly damping: number }
  | { readonly type: 'rod'; readonly length: number }
  | { readonly type: 'hinge'; readonly angle: number; readonly stops: readonly [number, number] | null };

/** What a joint carries: a spring's or rod's thrust, or a hinge's force along x and y and the torque on its stop. */
export type Load = readonly [number, number, number];

export const NO_LOAD: Load = [0, 0, 0];

/** A joint between two bodies, or between a body and the level. The solver overwrites `load`. */
export interface JointConstraint<P extends SolverBody> {
  readonly rule: JointRule;
  readonly ends: readonly { readonly solverBody: P | null; readonly at: Vec }[];
  load: Load;
}
