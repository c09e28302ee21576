// Goals for what the grab key works rather than picks up: buttons, and the plugs of door frames.

import { type Element, kindOf, type Vec } from '@throughline/sim';
import { type Condition, indexOf, isLinked } from '../conditions.ts';
import { labelFor } from '../label.ts';
import { gapTo, lineTo, type Spot, type View } from '../view.ts';
import { type Action, BEAT_TICKS, type Goal } from './goal.ts';
import { close } from './legs.ts';

/** Metres along the floor, at scale 1, from which a robot works a handle. One at head height is then well in reach. */
const WORKING_GAP = 1;

export function handleOf(element: Element): Vec | undefined {
  return kindOf(element).handle?.(element);
}

/** Walks up to an element's handle, and taps it. */
function work(id: string, view: View): Action {
  const handle = handleOf(view.level.file.elements[indexOf(view, id)] as Element);
  if (handle === undefined) throw new RangeError(`"${id}" is neither a button nor a door frame`);
  const [gap, look] = [gapTo(handle, view), lineTo(handle, view)];
  return Math.abs(gap) > WORKING_GAP * view.body.scale ? { ...close(gap, view), look } : { look, press: 'grab' };
}

/** Taps the grab key once, or until a condition holds: at a button or a plug that it walks up to, or toward a spot. */
export function press(target: string | Spot, isMet: Condition = ({ presses }) => presses > 0): Goal {
  return {
    label: labelFor('press', target),
    isMet,
    pursue: (view) => (typeof target === 'string' ? work(target, view) : { look: lineTo(target, view), press: 'grab' }),
    settleTicks: BEAT_TICKS,
  };
}

/** Takes the cable from one door frame's plug to another's. */
export function link(from: string, to: string): Goal {
  return {
    label: labelFor('link', from, to),
    isMet: isLinked(from, to),
    pursue(view) {
      const { cable } = view.robot;
      if (cable === null) return work(from, view);
      // The throw key lets go of the wrong cable.
      return cable === indexOf(view, from) ? work(to, view) : { press: 'throw' };
    },
    settleTicks: BEAT_TICKS,
  };
}
