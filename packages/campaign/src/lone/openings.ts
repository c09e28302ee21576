// An opening is a moment at which a body or a beam is about to meet a panel, so that a portal there would take it in.
// Walking into a wall, a fall, a throw, a cube at rest and a second shot in mid-air are all found in this one way.

import {
  addTimes,
  type Body,
  castRay,
  dot,
  facingVector,
  gravityOn,
  length,
  robotAt,
  type ShotContext,
  unit,
  type Vec,
  worldOf,
  ZERO,
} from '@throughline/sim';
import { radiusOf } from '../view.ts';
import { isResting } from './situation.ts';
import type { FindSpot, Spot } from './targets.ts';
import type { Waypoint } from './timeline.ts';

/** How far ahead of a body's edge a panel counts as about to be met: this many metres at scale 1, or seconds of flight. */
const AHEAD = { metres: 1.4, seconds: 0.09 };

/** The least cosine between a body's path and the way into a wall. At a lower one it would hit the portal's rim. */
const HEAD_ON = 0.45;

export interface Opening {
  readonly at: Waypoint;
  readonly entry: Spot;
  /** Null for a beam. */
  readonly body: Body | null;
  /** As the body would go in. */
  readonly velocity: Vec;
  /** Whether the body rests on the panel, and would drop in. */
  readonly isUnderneath: boolean;
}

export function openingsAt(context: ShotContext, findSpot: FindSpot, at: Waypoint): Opening[] {
  const { state } = at;
  const { level, barriers } = worldOf(context.level, state);
  const openings: Opening[] = [];
  const look = (body: Body, direction: Vec, reach: number, isUnderneath: boolean): void => {
    const ray = { from: body.position, direction, reach: radiusOf(body) + reach };
    const hit = castRay(level.grid, barriers, ray, () => true);
    const entry = hit && dot(direction, hit.normal) < -HEAD_ON ? findSpot(context, hit.point) : undefined;
    if (!hit || !entry) return;
    // The speed that it gains on the rest of the way is what a fall of that height gives.
    const gain = 2 * hit.distance * Math.max(0, dot(gravityOn(body, level.file.gravity), direction));
    const start = isUnderneath ? ZERO : body.velocity;
    const velocity = addTimes(start, direction, Math.sqrt(length(start) ** 2 + gain) - length(start));
    openings.push({ at, entry, body, velocity, isUnderneath });
  };
  for (const body of state.bodies) {
    if (body.build.isJointed || state.robots.some(({ hold }) => hold?.body === body.id)) continue;
    const robot = robotAt(state, body.id);
    if (robot ? robot.footing !== null : isResting(body)) look(body, facingVector(body.down), radiusOf(body), true);
    const heading = isResting(body) ? (robot?.carried ?? robot?.held ?? ZERO) : body.velocity;
    const reach = Math.max(AHEAD.metres * body.scale, AHEAD.seconds * length(body.velocity));
    if (length(heading) > 0) look(body, unit(heading), reach, false);
  }
  for (const status of state.statuses) {
    for (const { to } of status !== null && 'legs' in status ? status.legs : []) {
      const entry = findSpot(context, to);
      if (entry) openings.push({ at, entry, body: null, velocity: ZERO, isUnderneath: false });
    }
  }
  return openings;
}
