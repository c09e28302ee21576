import { StandIns } from './body-pool.ts';
import { type Listener, takeOver } from './internals.ts';
import { World, WorldManifold } from './planck.ts';

/** The planck world. It is a scratch pad: between solves it holds nothing that can affect the next. */
export class Pad {
  readonly world = new World({ gravity: { x: 0, y: 0 }, allowSleep: false });
  readonly manifold = new WorldManifold();
  readonly standIns: StandIns;
  listener: Listener | null = null;

  constructor() {
    takeOver(this.world, () => this.listener as Listener);
    this.standIns = new StandIns(this.world);
  }
}
