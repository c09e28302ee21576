// The steps that solutions are written in. A goal keeps no memory, so any number of pilots can share one.

import type { Button, Vec } from '@throughline/sim';
import { after, type Condition } from '../conditions.ts';
import { labelFor } from '../label.ts';
import type { View } from '../view.ts';

/** What a goal asks of the pilot in one tick. */
export interface Action {
  /** The direction to hold, in the level's axes. */
  readonly move?: Vec;
  /** Keeps the jump key down, and presses it anew whenever the robot has footing. */
  readonly jump?: boolean;
  /** The direction to turn the aim to. */
  readonly look?: Vec;
  /** Pressed once the aim has come to rest, and again at intervals until the goal is met. */
  readonly press?: Button;
}

export interface Goal {
  readonly label: string;
  readonly isMet: Condition;
  /** Called on each tick in which the goal is not met. */
  pursue(view: View): Action;
  /**
   * Ticks for which it must stay met, with no key down, before the next goal begins. If a correction undoes it, it is
   * pursued again. With 0 the next goal takes over in the same tick.
   */
  readonly settleTicks: number;
}

/** Ticks between two moves, so that a spectator can tell them apart. */
export const PAUSE_TICKS = 10;

/** Ticks: longer than the 250 ms for which a wrong prediction can stand before it is corrected. */
export const CONFIRM_TICKS = 18;

export function waitUntil(isMet: Condition): Goal {
  return { label: labelFor('waitUntil', isMet), isMet, pursue: () => ({}), settleTicks: CONFIRM_TICKS };
}

export const pause = (ticks: number): Goal => briskly(waitUntil(after(ticks)));

/** The same goal with no pause after it: for a brief signal, or a timed move. */
export const briskly = (goal: Goal): Goal => ({ ...goal, settleTicks: 1 });

/** The same goal, but met when `isMet` holds. */
export function until(isMet: Condition, goal: Goal): Goal {
  return { ...goal, label: `${goal.label} ${labelFor('until', isMet)}`, isMet };
}
