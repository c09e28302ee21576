import { BodyPool } from './body-pool.ts';
import { ConvergenceWatch } from './convergence.ts';
import { hookPasses, type Listener, reuseIslandLists, takeOver } from './internals.ts';
import { World, WorldManifold } from './planck.ts';

/** The planck world that every solve reuses. Between solves it holds nothing that can affect the next. */
export class ScratchWorld {
  readonly world = new World({ gravity: { x: 0, y: 0 }, allowSleep: false });
  readonly manifold = new WorldManifold();
  readonly pool: BodyPool;
  listener: Listener | null = null;

  constructor() {
    takeOver(this.world, () => this.listener as Listener);
    hookPasses(this.world, new ConvergenceWatch());
    reuseIslandLists(this.world);
    // No force is ever applied through planck.
    this.world.setAutoClearForces(false);
    this.pool = new BodyPool(this.world);
  }
}
