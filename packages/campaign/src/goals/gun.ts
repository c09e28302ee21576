import { aimDirection, distance, inputFrom, previewShots, sceneOf, sub, type Vec } from '@throughline/sim';
import { after, ENDS, type EndName, hasPortal } from '../conditions.ts';
import { labelFor } from '../label.ts';
import { type Heading, lineTo, type Spot, type View, vectorOf } from '../view.ts';
import { CONFIRM_TICKS, type Goal } from './goal.ts';

const TRIGGERS = { a: 'fireA', b: 'fireB' } as const;

/** Metres from its target within which a shot has not been stopped by something on the way. */
const ON_TARGET = 0.5;

/** Ticks: enough for half a turn of the aim, and for what the robot holds to follow. */
const AIMING_TICKS = 36;

/** Where a shot fired now would open a portal, if it would. */
function landingOf(
  { level, state, robot }: Pick<View, 'level' | 'state' | 'robot'>,
  end: EndName,
  aim: Vec,
): Vec | null {
  const scene = sceneOf(level, state);
  const robots = scene.robots.map((seen) => ({ ...seen, aim: aimDirection(inputFrom({ aim }, 0).aim) }));
  const landing = previewShots(level, { ...scene, robots }, robot.seat)[ENDS[end]];
  return landing && 'placement' in landing ? landing.to : null;
}

export function fireAt(end: EndName, target: Vec): Goal {
  return {
    label: labelFor('fireAt', end, target),
    isMet: hasPortal('me', end, target),
    pursue: ({ body }) => ({ look: sub(target, body.position), press: TRIGGERS[end] }),
    settleTicks: CONFIRM_TICKS,
  };
}

/** Keeps its aim on the target, and fires only when the shot would land there: past a shutter, or in passing. */
export function fireWhenClear(end: EndName, target: Vec): Goal {
  return {
    ...fireAt(end, target),
    label: labelFor('fireWhenClear', end, target),
    pursue(view) {
      const look = sub(target, view.body.position);
      const landing = landingOf(view, end, look);
      return landing && distance(landing, target) < ON_TARGET ? { look, press: TRIGGERS[end] } : { look };
    },
  };
}

/** Turns the aim, and with it whatever the robot holds. It stays there until a later goal moves it. */
export function aim(toward: Heading | Spot): Goal {
  return {
    label: labelFor('aim', toward),
    isMet: after(AIMING_TICKS),
    pursue: (view) => ({
      look: typeof toward === 'string' || typeof toward === 'number' ? vectorOf(toward) : lineTo(toward, view),
    }),
    settleTicks: 1,
  };
}
