// The steps that solutions are written in. A goal keeps no memory, so any number of pilots can share one.

import { type Box, type Button, clamp, type End, sub, type Vec, vec } from '@throughline/sim';
import { type Condition, cubeNamed, hasPortalAt, isInside, type View } from './conditions.ts';

/** What a goal asks of the pilot in one tick. */
export interface Action {
  /** From -1 (left) to 1 (right). */
  readonly steer?: number;
  /** The direction to turn the aim to. */
  readonly look?: Vec;
  /** Pressed once the aim has come to rest, and again at intervals until the goal is met. */
  readonly press?: Button;
}

export interface Goal {
  readonly isMet: Condition;
  /** Asked in each tick in which the goal is not met. */
  pursue(view: View): Action;
  /** Ticks for which it must stay met before the next goal begins. If a correction undoes it, it is pursued again. */
  readonly settleTicks: number;
}

/** Ticks: a beat between two moves, so that a watcher can tell them apart. */
const BEAT_TICKS = 10;

/** Ticks: longer than the 250 ms for which a wrong prediction can stand before it is corrected. */
const CONFIRM_TICKS = 18;

/** Metres from its mark at which a robot has arrived. */
const ARRIVED = 0.2;

/** Metres from its mark at which a robot starts to slow: over twice what it needs to stop, so it never overshoots. */
const BRAKING_DISTANCE = 0.7;

const SIDES = { left: -1, right: 1 } as const;
const ENDS = { a: { end: 0, button: 'fireA' }, b: { end: 1, button: 'fireB' } } as const satisfies Record<
  string,
  { end: End; button: Button }
>;

function head(steer: number): Action {
  return { steer, look: vec(Math.sign(steer), 0) };
}

function headFor(x: number, { body }: View): Action {
  const gap = x - body.position.x;
  return Math.abs(gap) < ARRIVED ? {} : head(clamp(gap / BRAKING_DISTANCE, -1, 1));
}

function standsIn(area: Box): Condition {
  return ({ robot, body }) => robot.footing !== null && isInside(area, body);
}

export function waitUntil(isMet: Condition): Goal {
  return { isMet, pursue: () => ({}), settleTicks: CONFIRM_TICKS };
}

export function walkTo(x: number): Goal {
  return {
    isMet: ({ robot, body }) => robot.footing !== null && Math.abs(x - body.position.x) < ARRIVED,
    pursue: (view) => headFor(x, view),
    settleTicks: BEAT_TICKS,
  };
}

/** Walks into a wall portal that leads to `area`. */
export function walkThrough(side: keyof typeof SIDES, area: Box): Goal {
  return {
    isMet: ({ body }) => isInside(area, body),
    pursue: () => head(SIDES[side]),
    // One tick with no key down, or the next goal's steering would be turned round by the portal just passed.
    settleTicks: 1,
  };
}

/** Walks to a drop at `x` and lets itself fall, or fly, until it stands in `area`. */
export function dropAt(x: number, area: Box): Goal {
  return {
    isMet: standsIn(area),
    // Steering in the air would override the guide into a floor portal, and bend the fling that follows.
    pursue: (view) => (view.robot.footing ? headFor(x, view) : { look: view.body.velocity }),
    settleTicks: BEAT_TICKS,
  };
}

export function fireAt(name: keyof typeof ENDS, target: Vec): Goal {
  const { end, button } = ENDS[name];
  return {
    isMet: (view) => hasPortalAt(view, view.robot.seat, end, target),
    pursue: ({ body }) => ({ look: sub(target, body.position), press: button }),
    settleTicks: CONFIRM_TICKS,
  };
}

/** Picks up a cube that is within reach. */
export function grab(id: string): Goal {
  return {
    isMet: (view) => view.robot.hold !== null && view.robot.hold.body === cubeNamed(view, id)?.id,
    pursue(view) {
      const cube = cubeNamed(view, id);
      return cube ? { look: sub(cube.position, view.body.position), press: 'grab' } : {};
    },
    settleTicks: CONFIRM_TICKS,
  };
}

export function putDown(side: keyof typeof SIDES): Goal {
  return {
    isMet: ({ robot }) => robot.hold === null,
    pursue: () => ({ look: vec(SIDES[side], 0), press: 'grab' }),
    settleTicks: CONFIRM_TICKS,
  };
}
