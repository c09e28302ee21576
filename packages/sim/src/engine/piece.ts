import type { Transform } from '../maths/transform.ts';
import type { Vec } from '../maths/vec.ts';

/** A convex shape about the origin. */
export interface Outline {
  /** Counter-clockwise, for a shape whose sides are 1 m from its centre. */
  readonly corners: readonly Vec[];
  /** Outward, of the side that starts at each corner. */
  readonly normals: readonly Vec[];
  /** How far its corners are from its centre. */
  readonly reach: number;
}

export interface Motion {
  position: Vec;
  angle: number;
  velocity: Vec;
  spin: number;
}

/** One rigid shape as the solver sees it: a body, or the clone of a body at the far end of a portal. */
export interface Piece extends Motion {
  readonly outline: Outline;
  /** Metres from the centre to a side. */
  readonly radius: number;
  readonly mass: number;
  /** Infinity for a piece that never turns. */
  readonly inertia: number;
  readonly friction: number;
  readonly restitution: number;
}

/** Holds a clone where a portal maps its original. */
export interface Tie<P extends Piece> {
  readonly original: P;
  readonly clone: P;
  readonly transform: Transform;
}
