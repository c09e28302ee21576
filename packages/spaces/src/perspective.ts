// A loop of portals repeats for ever in a straight line, and drawn flat it would just run off the screen. So it gets
// a vanishing point.

import {
  addTimes,
  dot,
  heightOver,
  type OpenPortal,
  offsetAlong,
  sub,
  times,
  turned,
  type Vec,
} from '@throughline/sim';
import { type HalfPlane, lineThrough, valueAt } from './polygon.ts';

/** Draws a point p at `eye + (p - eye) / divisor(p)`. Straight lines stay straight, and the mouth stays put. */
export interface Perspective {
  readonly eye: Vec;
  readonly divisor: HalfPlane;
}

export const FLAT: Perspective = { eye: { x: 0, y: 0 }, divisor: { x: 0, y: 0, offset: 1 } };

/** Metres aside for each metre ahead that a loop may drift. At 0.55 its copies would leave the wedge. */
const MAX_DRIFT = 0.3;

/** Whether a portal looks straight back at itself. One on a platform has no room behind it for a vanishing point. */
export function isLoop(portal: OpenPortal): boolean {
  const { exit, scale } = portal.link;
  if (portal.slab || scale !== 1 || exit.facing !== turned(portal.facing, 4)) return false;
  return Math.abs(offsetAlong(portal, exit.at)) < MAX_DRIFT * heightOver(portal, exit.at);
}

/** Squeezes all the space behind a portal into `horizon` metres. `strength` eases it in, from 0 to 1. */
export function perspectiveOf(portal: OpenPortal, eyeDistance: number, horizon: number, strength: number): Perspective {
  const behind = lineThrough(portal.at, times(portal.normal, -strength / (eyeDistance + horizon)));
  return { eye: addTimes(portal.at, portal.normal, eyeDistance), divisor: { ...behind, offset: behind.offset + 1 } };
}

export function project({ eye, divisor }: Perspective, point: Vec): Vec {
  return addTimes(eye, sub(point, eye), 1 / valueAt(divisor, point));
}

/** Undoes `project`. Null beyond the horizon, where nothing is drawn. */
export function unproject({ eye, divisor }: Perspective, drawn: Vec): Vec | null {
  const offset = sub(drawn, eye);
  const beforeHorizon = 1 - dot(divisor, offset);
  return beforeHorizon > 0 ? addTimes(eye, offset, valueAt(divisor, eye) / beforeHorizon) : null;
}
