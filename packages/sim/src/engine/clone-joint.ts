import { invert, mapVector, type Transform } from '../maths/transform.ts';
import { addTimes, sub, type Vec } from '../maths/vec.ts';
import { CustomJoint, solverPoseOf, solverVelocityOf } from './internals.ts';
import { type Body, Vec2 } from './planck.ts';

/** Metres, or radians: once a clone is this close to its place, the position solver may stop. */
const SLACK = 1e-4;

/**
 * Holds a clone where a portal maps its original, so that whatever pushes either moves both. The two have the same mass
 * and inertia as seen from one side of the portal, so each takes half of every correction, and no momentum is lost.
 */
export class CloneJoint extends CustomJoint {
  private readonly back: Transform;
  /** -1 through a portal that flips, where the clone and its original turn opposite ways. */
  private readonly hand: number;
  private readonly start: { original: Vec; clone: Vec; angle: number };

  constructor(
    private readonly original: Body,
    private readonly clone: Body,
    private readonly through: Transform,
    private readonly drift: Vec,
    seconds: number,
  ) {
    super({ collideConnected: true }, original, clone);
    this.back = invert(through);
    this.hand = Math.sign(through.a * through.d - through.b * through.c);
    this.start = {
      original: original.getPosition().clone(),
      // Positions are solved at the end of the step, by when the portals have moved.
      clone: addTimes(clone.getPosition(), drift, seconds),
      angle: this.hand * clone.getAngle() - original.getAngle(),
    };
  }

  override solveVelocityConstraints(): void {
    const original = solverVelocityOf(this.original);
    const clone = solverVelocityOf(this.clone);
    const seen = mapVector(this.back, sub(clone.v, this.drift));
    this.share(original.v, clone.v, { x: seen.x - original.v.x, y: seen.y - original.v.y });
    const spin = (original.w + this.hand * clone.w) / 2;
    original.w = spin;
    clone.w = this.hand * spin;
  }

  override solvePositionConstraints(): boolean {
    const original = solverPoseOf(this.original);
    const clone = solverPoseOf(this.clone);
    const { start } = this;
    const moved = mapVector(this.back, { x: clone.c.x - start.clone.x, y: clone.c.y - start.clone.y });
    const gap = { x: start.original.x + moved.x - original.c.x, y: start.original.y + moved.y - original.c.y };
    this.share(original.c, clone.c, gap);
    const twist = this.hand * clone.a - original.a - start.angle;
    original.a += twist / 2;
    clone.a -= (this.hand * twist) / 2;
    return Math.max(Math.abs(gap.x), Math.abs(gap.y), Math.abs(twist)) < SLACK;
  }

  /** Closes a gap, measured on the original's side, by moving each of the two bodies half of the way. */
  private share(original: { x: number; y: number }, clone: { x: number; y: number }, gap: Vec): void {
    const mapped = mapVector(this.through, gap);
    original.x += gap.x / 2;
    original.y += gap.y / 2;
    clone.x -= mapped.x / 2;
    clone.y -= mapped.y / 2;
  }

  // planck requires the rest of every joint. This one has nothing to prepare, no anchors and no force to report.
  override initVelocityConstraints(): void {}
  override getAnchorA(): Vec2 {
    return this.original.getPosition();
  }
  override getAnchorB(): Vec2 {
    return this.clone.getPosition();
  }
  override getReactionForce(): Vec2 {
    return Vec2.zero();
  }
  override getReactionTorque(): number {
    return 0;
  }
}
