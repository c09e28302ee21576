import { IDLE, MAX_SEATS, sceneOf, sub, times } from '@throughline/sim';
import { bodyIs, type Condition } from '../conditions.ts';
import { labelFor } from '../label.ts';
import { bodyNamed, centreOf, gapTo, type Heading, type Mark, rightOf, type View, vectorOf } from '../view.ts';
import { CONFIRM_TICKS, type Goal, PAUSE_TICKS } from './goal.ts';
import { ARRIVED, steer } from './movement.ts';

const isEmptyHanded: Condition = ({ robot }) => robot.hold === null;

/** Walks toward a thing until it is within reach, and picks it up. */
export function grab(id: string): Goal {
  return {
    label: labelFor('grab', id),
    isMet: bodyIs(id, (thing, { robot }) => robot.hold?.body === thing.id),
    pursue(view) {
      const thing = bodyNamed(view, id);
      if (thing === undefined) return {};
      const look = sub(thing.position, view.body.position);
      const { robots } = sceneOf(view.level, view.state, Array(MAX_SEATS).fill({ ...IDLE, aim: view.aim }));
      const isInReach = robots.some(({ seat, canGrab }) => seat === view.robot.seat && canGrab === thing.id);
      // With something else in hand, the first press puts that down.
      return isInReach || view.robot.hold
        ? { look, press: 'grab' }
        : { ...steer(gapTo(thing.position, view), view), look };
    },
    settleTicks: CONFIRM_TICKS,
  };
}

/** Brings a thing, rather than the robot, over a mark. It fetches the thing first, and again if it is dropped. */
export function carryTo(id: string, mark: Mark): Goal {
  const fetch = grab(id);
  const gapLeft = (view: View): number => gapTo(mark, view) - gapTo(centreOf(id), view);
  return {
    label: labelFor('carryTo', id, mark),
    isMet: (view) => fetch.isMet(view) && Math.abs(gapLeft(view)) < ARRIVED * view.body.scale,
    pursue(view) {
      if (!fetch.isMet(view)) return fetch.pursue(view);
      return { ...steer(gapLeft(view), view), look: times(rightOf(view.body), gapTo(mark, view) < 0 ? -1 : 1) };
    },
    settleTicks: PAUSE_TICKS,
  };
}

/** Lets go of what the robot holds: to one side, or else where it is. */
export function drop(side?: Heading): Goal {
  const look = side === undefined ? undefined : vectorOf(side);
  return {
    label: labelFor('drop', side ?? ''),
    isMet: isEmptyHanded,
    pursue: () => ({ look, press: 'grab' }),
    settleTicks: CONFIRM_TICKS,
  };
}

export function throwToward(way: Heading): Goal {
  return {
    label: labelFor('throwToward', way),
    isMet: isEmptyHanded,
    pursue: () => ({ look: vectorOf(way), press: 'throw' }),
    settleTicks: CONFIRM_TICKS,
  };
}
