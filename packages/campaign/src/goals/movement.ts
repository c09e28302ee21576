// Goals that move the robot. Distances are for a robot of scale 1, and grow with it.

import { type Box, clamp, dot, times, ZERO } from '@throughline/sim';
import { all, type Condition, isIn, isStanding } from '../conditions.ts';
import { labelFor } from '../label.ts';
import {
  gapTo,
  type Heading,
  lineTo,
  type Mark,
  radiusOf,
  rightOf,
  type Spot,
  upOf,
  type View,
  vectorOf,
} from '../view.ts';
import { type Action, type Goal, PAUSE_TICKS } from './goal.ts';

/** Metres from its mark at which a robot has arrived. */
export const ARRIVED = 0.2;

/** Metres from its mark at which a robot starts to slow: over twice what it needs to stop, so it never overshoots. */
const BRAKING_DISTANCE = 0.7;

/** Metres short of a higher spot at which a robot takes off: a run covers about this on the way up. */
const TAKE_OFF = 2.4;

/** Metres of height within which a robot's feet are level with a spot: under half of the lowest step. */
const LEVEL_WITH = 0.35;

/** A robot that is slower than this, in m/s, after this many ticks of walking has met a wall. */
const BLOCKED = { speed: 0.3, ticks: 6 };

/** Steers to close a gap along the floor, which is positive to the robot's right. */
export function steer(gap: number, { robot, body }: View): Action {
  // A portal that has turned the held key round keeps it so until the key is let go.
  if (robot.carried !== null || !(Math.abs(gap) >= ARRIVED * body.scale)) return {};
  const move = times(rightOf(body), clamp(gap / (BRAKING_DISTANCE * body.scale), -1, 1));
  return { move, look: move };
}

const headFor = (mark: Mark, view: View): Action => steer(gapTo(mark, view), view);

function standsAt(mark: Mark): Condition {
  return (view) => view.robot.footing !== null && Math.abs(gapTo(mark, view)) < ARRIVED * view.body.scale;
}

export function walkTo(mark: Mark): Goal {
  return {
    label: labelFor('walkTo', mark),
    isMet: standsAt(mark),
    pursue: (view) => headFor(mark, view),
    settleTicks: PAUSE_TICKS,
  };
}

/** Holds a direction, and perhaps jump, through any portals on the way. The next goal follows with no pause. */
export function holdKeys(way: Heading | null, isMet: Condition, { jump = false } = {}): Goal {
  const move = way === null ? ZERO : vectorOf(way);
  const action = way === null ? { jump } : { move, look: move, jump };
  return { label: labelFor('holdKeys', way, isMet), isMet, pursue: () => action, settleTicks: 0 };
}

/** Walks into a wall portal, until the robot is in an area or a condition holds. */
export function walkThrough(way: Heading, end: Box | Condition): Goal {
  return {
    ...holdKeys(way, typeof end === 'function' ? end : isIn('me', end)),
    label: labelFor('walkThrough', way, end),
    // One tick with no key down, or the next goal's steering would be turned round by the portal just passed.
    settleTicks: 1,
  };
}

/** Walks to a drop and lets itself fall, or fly, until it stands in an area or a condition holds. */
export function dropAt(mark: Mark, end: Box | Condition): Goal {
  return {
    label: labelFor('dropAt', mark, end),
    isMet: typeof end === 'function' ? end : all(isStanding('me'), isIn('me', end)),
    // Steering in the air would override the guide into a floor portal, and bend the fling that follows.
    pursue: (view) => (view.robot.footing ? headFor(mark, view) : { look: view.body.velocity }),
    settleTicks: typeof end === 'function' ? 1 : PAUSE_TICKS,
  };
}

/** Jumps up to stand at a point on a ledge, or on a body given by `topOf`. */
export function jumpOnto(spot: Spot): Goal {
  const isBelow = (view: View): boolean =>
    dot(lineTo(spot, view) ?? ZERO, upOf(view.body)) + radiusOf(view.body) > LEVEL_WITH * view.body.scale;
  return {
    label: labelFor('jumpOnto', spot),
    isMet: (view) => standsAt(spot)(view) && !isBelow(view),
    pursue(view) {
      const { robot, body, ticks } = view;
      const isNear = Math.abs(gapTo(spot, view)) < TAKE_OFF * body.scale;
      const isBlocked =
        ticks > BLOCKED.ticks && Math.abs(dot(body.velocity, rightOf(body))) < BLOCKED.speed * body.scale;
      return { ...headFor(spot, view), jump: robot.footing === null || (isBelow(view) && (isNear || isBlocked)) };
    },
    settleTicks: PAUSE_TICKS,
  };
}

/** Runs to one mark, jumps there, and stops at the other. */
export function jumpAcross(from: Mark, to: Mark): Goal {
  return {
    label: labelFor('jumpAcross', from, to),
    isMet: standsAt(to),
    pursue(view) {
      const [edge, landing] = [gapTo(from, view), gapTo(to, view)];
      const isAtEdge = edge * landing <= 0 && Math.abs(edge) < Math.abs(landing);
      return { ...headFor(to, view), jump: view.robot.footing === null || isAtEdge };
    },
    settleTicks: PAUSE_TICKS,
  };
}

/** Goes back to its checkpoint or its spawn, at its first size and the right way up. */
export function respawn(): Goal {
  return {
    label: labelFor('respawn'),
    isMet: ({ presses }) => presses > 0,
    pursue: () => ({ press: 'respawn' }),
    settleTicks: PAUSE_TICKS,
  };
}
