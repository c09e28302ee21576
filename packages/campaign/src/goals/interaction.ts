// Goals for elements that the grab key operates: buttons, and the plugs of door frames.

import { type Element, kindOf, type Vec } from '@throughline/sim';
import { type Condition, indexOf, isLinked } from '../conditions.ts';
import { labelFor } from '../label.ts';
import { gapTo, lineTo, type Spot, type View } from '../view.ts';
import { type Action, type Goal, PAUSE_TICKS } from './goal.ts';
import { steer } from './movement.ts';

/** Metres along the floor, at scale 1, from which a robot uses an element. One at head height is then well in reach. */
const USE_DISTANCE = 1;

export function usePointOf(element: Element): Vec | undefined {
  return kindOf(element).handle?.(element);
}

/** Walks up to an element's button or plug, and taps the grab key. */
function walkUpAndUse(id: string, view: View): Action {
  const handle = usePointOf(view.level.file.elements[indexOf(view, id)] as Element);
  if (handle === undefined) throw new RangeError(`"${id}" is neither a button nor a door frame`);
  const [gap, look] = [gapTo(handle, view), lineTo(handle, view)];
  return Math.abs(gap) > USE_DISTANCE * view.body.scale ? { ...steer(gap, view), look } : { look, press: 'grab' };
}

/** Taps the grab key once, or until a condition holds: at a button or a plug that it walks up to, or toward a spot. */
export function press(target: string | Spot, isMet: Condition = ({ presses }) => presses > 0): Goal {
  return {
    label: labelFor('press', target),
    isMet,
    pursue: (view) =>
      typeof target === 'string' ? walkUpAndUse(target, view) : { look: lineTo(target, view), press: 'grab' },
    settleTicks: PAUSE_TICKS,
  };
}

/** Takes the cable from one door frame's plug to another's. */
export function link(from: string, to: string): Goal {
  return {
    label: labelFor('link', from, to),
    isMet: isLinked(from, to),
    pursue(view) {
      const { cable } = view.robot;
      if (cable === null) return walkUpAndUse(from, view);
      // The throw key lets go of the wrong cable.
      return cable === indexOf(view, from) ? walkUpAndUse(to, view) : { press: 'throw' };
    },
    settleTicks: PAUSE_TICKS,
  };
}
