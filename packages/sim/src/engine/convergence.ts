// planck takes a fixed number of velocity passes. With a warm start, a steady shove or a resting pile is solved by the first.

import { type PassHook, solverVelocityOf } from './internals.ts';
import type { Body } from './planck.ts';

/** m/s, or radians a second. A pass that changes no velocity by more than this is a thousandth of what counts as still. */
const SETTLED = 1e-5;

/** Ends an island's velocity passes once they change nothing. */
export class ConvergenceWatch implements PassHook {
  private bodies: readonly Body[] = [];
  /** Each body's velocity and spin at the start of the last pass. */
  private readonly before: number[] = [];
  private isFirstPass = true;

  watch(bodies: readonly Body[]): void {
    this.bodies = bodies;
  }

  initVelocityConstraints(): void {
    this.isFirstPass = true;
  }

  solveVelocityConstraints(step: { velocityIterations: number }): void {
    const { bodies, before } = this;
    let change = this.isFirstPass ? Infinity : 0;
    for (let index = 0; index < bodies.length; index++) {
      const { v, w } = solverVelocityOf(bodies[index] as Body);
      const at = 3 * index;
      if (!this.isFirstPass) {
        const x = before[at] as number;
        const y = before[at + 1] as number;
        const spin = before[at + 2] as number;
        change = Math.max(change, Math.abs(v.x - x), Math.abs(v.y - y), Math.abs(w - spin));
      }
      before[at] = v.x;
      before[at + 1] = v.y;
      before[at + 2] = w;
    }
    this.isFirstPass = false;
    if (change < SETTLED) step.velocityIterations = 0;
  }

  solvePositionConstraints(): boolean {
    return true;
  }
}
