// Where a body would fly, in closed form. It costs a tenth as much as playing the flight, so it decides what is played first.

import {
  addTimes,
  type Body,
  dot,
  type End,
  facingVector,
  forecast,
  gunOf,
  type Level,
  linkBetween,
  type Mouth,
  type Portal,
  pairEffects,
  type State,
  sceneOf,
  type Vec,
} from '@throughline/sim';
import type { Effort } from './effort.ts';
import type { Opening } from './openings.ts';
import { pointOf, shotContextOf, type Target } from './targets.ts';

/** Points of a forecast that take as long as a tick of the simulation. */
const POINTS_PER_TICK = 12;

export class Flights {
  private readonly level: Level;
  private readonly effort: Effort;

  constructor(level: Level, effort: Effort) {
    this.level = level;
    this.effort = effort;
  }

  /** The path that a body would take if it had this position and velocity, and nothing steered it. */
  pathOf(
    state: State,
    { id, position, velocity }: Pick<Body, 'id' | 'position' | 'velocity'>,
    portals?: readonly Portal[],
  ): Vec[] {
    const scene = sceneOf(this.level, state);
    const bodies = scene.bodies.map((body) => (body.id === id ? { ...body, position, velocity } : body));
    const path = forecast(
      this.level,
      { ...scene, bodies, portals: portals ?? scene.portals, robots: [] },
      id,
    ).legs.flat();
    this.effort.spend(1 + path.length / POINTS_PER_TICK);
    return path;
  }

  /** The path of an opening's body from the exit on, if a robot's pair led there. */
  pathBeyond({ at, entry, velocity }: Opening, { id }: Body, seat: number, end: End, exit: Target): Vec[] {
    const context = shotContextOf(this.level, at.state);
    const gun = gunOf(context.level, seat);
    const mouthAt = (target: Target, width: number): Mouth => {
      const { facing } = target;
      return { at: pointOf(context, target), facing, normal: facingVector(facing), halfWidth: width / 2 };
    };
    const [near, far] = [mouthAt(entry.target, gun.widths[end]), mouthAt(exit, gun.widths[end === 0 ? 1 : 0])];
    const link = linkBetween(
      near,
      far,
      pairEffects(gun, { entry: near.facing, exit: far.facing, isForward: end === 0 }),
    );
    const seating = { face: entry.target.panel.face.id, from: 0, to: 0 };
    const portal = { ...near, id: 2 * seat + end, pair: '', owner: seat, seating, link };
    // It starts on the threshold, and at 1 m/s or more, so that the first two points are all that lie on this side.
    const inward = addTimes(velocity, near.normal, -Math.max(0, 1 + dot(velocity, near.normal)));
    const body = { id, position: addTimes(near.at, near.normal, 1e-3), velocity: inward };
    return this.pathOf(at.state, body, [portal, ...context.portals.filter(({ owner }) => owner !== seat)]).slice(2);
  }
}
